/** In UTC, as the server counts it, so that a screen agrees with the action items. */
export const today = (): string => new Date().toISOString().slice(0, 10);

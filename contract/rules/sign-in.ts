export const PROVIDERS = ['google', 'microsoft'] as const;
export type Provider = (typeof PROVIDERS)[number];
export const PROVIDER_NAMES: Record<Provider, string> = { google: 'Google', microsoft: 'Microsoft' };

/** How a session began. "token" is the cross-origin login. */
export const LOGIN_METHODS = ['password', ...PROVIDERS, 'token'] as const;
export type LoginMethod = (typeof LOGIN_METHODS)[number];

/** Where a provider sends the browser back to. */
export const CALLBACK_PATH = '/login/callback';

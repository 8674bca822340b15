export const LINK_PURPOSES = ['invitation', 'reset', 'forgotten'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

/** How long a link works. The less it has to wait for its reader, the sooner it ends. */
export const LINK_LIFETIMES: Record<LinkPurpose, { hours: number; inWords: string }> = {
  invitation: { hours: 7 * 24, inWords: '7 days' },
  reset: { hours: 24, inWords: '24 hours' },
  forgotten: { hours: 1, inWords: 'one hour' },
};

export const NOTIFICATION_TYPES = [0, 1, 2, 3, 4, 5] as const;
/** Which buttons a notice shows to its recipient. */
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const NOTIFICATION_TYPE_LABELS: Record<NotificationType, string> = {
  0: 'Not Selected',
  1: 'Nothing',
  2: 'Confirm receipt',
  3: 'Confirm receipt / I object',
  4: 'I agree',
  5: 'I agree / I object',
};

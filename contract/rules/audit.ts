export const EVENT_KINDS = ['sign_in', 'change', 'export', 'download'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const EVENT_KIND_LABELS: Record<EventKind, string> = {
  sign_in: 'Sign-ins',
  change: 'Changes',
  export: 'Exports',
  download: 'Downloads',
};

/** An event of any other subject is a change. */
export const SUBJECT_OF_KIND = { sign_in: 'session', export: 'export', download: 'download' } as const;

/** A workbook is written in memory, at about 10 kB for each event. */
export const MAX_EXPORTED_EVENTS = 10_000;

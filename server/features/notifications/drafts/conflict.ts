import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '#server/platform/errors';
import { htmlToText } from '#server/platform/rich-text/html-to-text';

function inWords(field: string, value: unknown): string {
  if (typeof value === 'string') return field === 'notification_main_text' ? htmlToText(value) : value;
  return typeof value === 'object' ? Object.values(value ?? {}).join('; ') : JSON.stringify(value);
}

/** Refuses to overwrite what somebody else has saved since `seen` was read, and shows their version. */
export function assertNoConflict(field: string, seen: unknown, current: unknown, wanted: unknown): void {
  if (seen === undefined || [seen, wanted].some((value) => isDeepStrictEqual(value, current))) return;
  throw new Refusal(409, `Somebody else has just changed this to “${inWords(field, current)}”.`, {
    code: 'conflict',
    field,
  });
}

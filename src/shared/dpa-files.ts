import { FILE_EMPTY, FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_PAGES } from '#contract/rules/limits';

export const DPA_FILE_HINT = `PDF, Word, HTML, Markdown or text, up to ${MAX_FILE_BYTES / 1024 / 1024} MB and ${MAX_PAGES.toLocaleString('en')} pages. Scans work too.`;

/** Refuses what the server would refuse, before any time goes into sending it. */
export function assertSendable({ size }: File): void {
  if (size === 0) throw new Error(FILE_EMPTY);
  if (size > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);
}

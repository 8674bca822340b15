import type { Page } from '#contract/document';
import { runsOf } from '../runs';

/** "Page 3 was" or "Pages 1–4 and 9 were". */
function subject(pages: Page[]): string {
  const ranges = runsOf(
    pages.map(({ number }) => number),
    (number, last) => number === last + 1,
  ).map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : `${run[0]}`));
  const list = new Intl.ListFormat('en-GB').format(ranges);
  return pages.length > 1 ? `Pages ${list} were` : `Page ${list} was`;
}

export function pdfNotes(pages: Page[]): string[] {
  const recognised = pages.filter(({ source }) => source === 'ocr');
  const unread = pages.filter(({ source }) => source === 'unread');
  const notes: string[] = [];
  if (recognised.length > 0)
    notes.push(`${subject(recognised)} read by text recognition (OCR). Check numbers and names against the original.`);
  if (unread.length > 0) notes.push(`${subject(unread)} not read: no legible text was found there.`);
  return notes;
}

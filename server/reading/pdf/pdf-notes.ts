import type { Page } from '#contract/document';
import { formatPages } from '#contract/rules/format-pages';

/** "Page 3 was" or "Pages 1–4 and 9 were". */
function subject(pages: Page[]): string {
  const named = formatPages(pages.map(({ number }) => number)).replace(/^p/, 'P');
  return `${named} ${pages.length > 1 ? 'were' : 'was'}`;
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

import type { PageRange } from '#contract/document';
import type { PageChoice } from '#contract/dpas';
import { Refusal } from '#server/platform/errors';

/** What is wrong with a range, if anything. The page count is unknown until the file has been read. */
export function rangeFault(range: PageRange | null, pageCount: number | null): string | undefined {
  if (!range) return undefined;
  if (range.start_page > range.end_page) return 'The last page cannot come before the first.';
  if (pageCount === null || range.end_page <= pageCount) return undefined;
  return `The document ends at page ${pageCount}, so pages ${range.start_page} to ${range.end_page} cannot be analysed.`;
}

export function chosenRange(choice: PageChoice, pageCount: number | null): PageRange | null {
  const range = choice.use_all_pages ? null : { start_page: choice.start_page, end_page: choice.end_page };
  const fault = rangeFault(range, pageCount);
  if (fault) throw new Refusal(400, fault, { code: 'bad_range', field: 'end_page' });
  return range;
}

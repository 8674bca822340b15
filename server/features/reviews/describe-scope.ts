import { formatPages } from '#contract/rules/format-pages';
import type { Review } from './gather-review';

/** What was left unread, which the reader must know before relying on any gap. */
export function describeUnread({ range, isPasted, document, findings: { unread_pages } }: Review): string[] {
  const { start_page: first = 1, end_page: last = document.pages.length } = range ?? {};
  const isPart = last - first + 1 < document.pages.length;
  return [
    isPasted && 'We reviewed a pasted copy of the text, not the file itself.',
    isPart &&
      `We reviewed only ${first === last ? `page ${first}` : `pages ${first} to ${last}`} of ${document.pages.length}.`,
    unread_pages.length > 0 &&
      `No text could be read on ${formatPages(unread_pages)}. Wording that we did not find may stand there.`,
  ].filter((sentence) => sentence !== false);
}

export function describeLimits({ document }: Review): string[] {
  return [
    'It covers the text named above. Linked pages, other contracts and clauses incorporated only by reference were not read.',
    ...document.notes,
    document.format !== 'pdf' && 'Page numbers may differ in your copy.',
    'It was prepared with the help of software, and may overlook or misread wording. Some checks ask for more than the letter of Article 28.',
    '“Met” means that we found wording for each part of a check. It says nothing of how the data is handled in practice.',
    'It is not legal advice, and certifies nothing.',
  ].filter((sentence) => sentence !== false);
}

import type { PageRange } from '#contract/document';
import type { ClauseFinding } from '#contract/findings';
import { GRAMMARS } from './languages/grammars';
import type { Wording } from './languages/wording';
import type { Contract, Statement } from './structure/contract';
import { has } from './structure/cue';
import { pageAt } from './structure/quote';

/** Less text than this before a DPA's title is a cover or a contents page, not another contract. */
const SHORTEST_MAIN_CONTRACT = 3000;
const LEAST_SHARE_OF_QUOTES = 0.7;

/** The pages of a DPA that stands inside a longer contract: from its title to the next annex on another subject. */
export function suggestRange(contract: Contract, wording: Wording, clauses: ClauseFinding[]): PageRange | null {
  const { document, statements, language } = contract;
  const quoted = clauses.flatMap(({ evidence }) => evidence.slice(0, 1).map(({ spans }) => spans[0]?.start ?? 0));
  const headings = statements.filter(({ kind }) => kind === 'heading');
  const titles = headings.filter(({ normal }) => has(normal, wording.document.title));
  const holdsMostQuotes = ({ span }: Statement): boolean =>
    quoted.filter((start) => start > span.start).length >= LEAST_SHARE_OF_QUOTES * quoted.length;
  const title = titles.find(({ span }) => span.start >= SHORTEST_MAIN_CONTRACT);
  if (!title || !holdsMostQuotes(title) || (titles[0]?.index ?? 0) < 2) return null;

  const lastQuoted = Math.max(...quoted);
  const ownSubjects = [wording.document.title, wording.document.ownAnnex];
  const nextAnnex = headings.find(
    ({ span, plain, index }) =>
      span.start > lastQuoted &&
      has(plain, GRAMMARS[language].annexHeading) &&
      !statements.slice(index, index + 2).some(({ normal }) => ownSubjects.some((cue) => has(normal, cue))),
  );
  const last = statements[(nextAnnex?.index ?? statements.length) - 1] ?? title;
  const range = { start_page: pageAt(document, title.span.start), end_page: pageAt(document, last.span.end - 1) };
  return range.start_page > 1 || range.end_page < document.pages.length ? range : null;
}

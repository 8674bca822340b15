import type { ClauseFinding } from '#contract/findings';
import type { Search } from './grading/search';
import type { Wording } from './languages/wording';
import { has } from './structure/cue';

export type DocumentKind = 'dpa' | 'between_controllers' | 'other';

const TITLE_REACH = 6;
const FEWEST_DUTIES = 2;
/** Counts of clauses: so many met show processor terms whatever a document calls itself; so many are more than chance. */
const MANY = 6;
const SOME = 3;

/** Whether a document holds processor terms, however weak, rather than talking about them. */
export function recognise(search: Search, { document: w }: Wording, clauses: ClauseFinding[]): DocumentKind {
  const count = (cue: string): number => search.containing(cue).length;
  const title = search.statements
    .slice(0, TITLE_REACH)
    .find(({ text, normal }) => text.length < 120 && (has(normal, w.title) || has(normal, w.otherTitle)));
  const titledDpa = title !== undefined && !has(title.normal, w.otherTitle);
  const addressed = clauses.filter(({ status }) => status !== 'missing').length;
  const met = clauses.filter(({ status }) => status === 'met').length;
  const processorRole = count(w.processorRole);
  const asContract = count(w.callsItselfContract);

  if (count(w.betweenControllers) > processorRole && met < MANY) return 'between_controllers';
  if (title && !titledDpa && (met < MANY || count(w.callsItselfOtherwise) > 0)) return 'other';
  if (count(w.duty) < FEWEST_DUTIES && met < SOME) return 'other';
  if (titledDpa && addressed > 1) return 'dpa';
  if (count(w.callsItselfOtherwise) > asContract && met < MANY) return 'other';
  return (processorRole > 0 && addressed >= SOME) || met >= MANY ? 'dpa' : 'other';
}

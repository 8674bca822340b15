import type { ClauseFinding } from '#contract/findings';
import type { Search } from './grading/search';
import { PROCESSOR_ELSEWHERE } from './languages/other-languages';
import type { Wording } from './languages/wording';
import type { Statement } from './structure/contract';
import { type Cue, has } from './structure/cue';

export type DocumentKind = 'dpa' | 'between_controllers' | 'other';

const TITLE_REACH = 6;
const LONGEST_TITLE = 120;
const FEWEST_DUTIES = 2;
/** Counts of clauses. Any text on privacy touches a few; only processor terms, or a guide to them, meet many. */
const FEW = 3;
const MANY = 6;

/** Whether a document holds processor terms, however weak, rather than talking about them. */
export function recognise(search: Search, { document: w }: Wording, clauses: ClauseFinding[]): DocumentKind {
  const count = (cue: Cue): number => search.containing(cue).length;
  const title = search.statements
    .slice(0, TITLE_REACH)
    .find(({ text, normal }) => text.length < LONGEST_TITLE && (has(normal, w.title) || has(normal, w.otherTitle)));
  const hasOtherTitle = title !== undefined && has(title.normal, w.otherTitle);
  const addressed = clauses.filter(({ status }) => status !== 'missing').length;
  const met = clauses.filter(({ status }) => status === 'met').length;

  if (met >= MANY) {
    const hasDpaPart = search
      .containing(w.title)
      .some(({ kind, normal }) => kind === 'heading' && !has(normal, w.otherTitle));
    return hasOtherTitle && !hasDpaPart && count(w.callsItselfOtherwise) > 0 ? 'other' : 'dpa';
  }
  if (count(w.betweenControllers) > count(w.processorRole)) return 'between_controllers';
  if (hasOtherTitle || (count(w.duty) < FEWEST_DUTIES && met < FEW)) return 'other';
  if (title && addressed > 1) return 'dpa';
  if (count(w.callsItselfOtherwise) > count(w.callsItselfContract)) return 'other';
  return count(w.processorRole) > 0 && addressed >= FEW ? 'dpa' : 'other';
}

const FEWEST_MENTIONS = 3;
const MOST_STATEMENTS_PER_MENTION = 20;

/** For a language that is not read: a DPA names the processor all through, and a privacy notice only in passing. */
export function speaksOfProcessor(statements: Statement[]): boolean {
  const mentions = statements.filter(({ plain }) => has(plain, PROCESSOR_ELSEWHERE)).length;
  return mentions >= FEWEST_MENTIONS && statements.length <= mentions * MOST_STATEMENTS_PER_MENTION;
}

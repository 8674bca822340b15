import type { Part, Sentence } from '../writing/prose';
import type { Scope } from '../writing/scope';

/** Something in the answers that an approver should not miss, as sentences. */
export type Concern = (scope: Scope) => string[];

export function concern(applies: (scope: Scope) => boolean, sentence: string | Sentence): Concern {
  return (scope) => (applies(scope) ? [typeof sentence === 'string' ? sentence : sentence(scope)] : []);
}

export function inEach(listId: string, ...concerns: Concern[]): Concern {
  return (scope) => scope.each(listId).flatMap((item) => concerns.flatMap((each) => each(item)));
}

export const NO_CONCLUSION = 'No conclusion has been reached yet.';

/** What one type of assessment says. The summary's frame, the open points and the sources are common to all. */
export interface Report {
  conclusion: Sentence;
  /** Follows the conclusion: its reasons, or its results in a table. */
  grounds: Part;
  /** The only text that a language model may write in its place. */
  overview: Sentence;
  concerns: Concern[];
  chapters: Part[];
}

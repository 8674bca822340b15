import type { Statement } from '../structure/contract';
import { type Cue, has } from '../structure/cue';

/** How many statements back a topic or a label carries. */
const REACH = 3;
/** In characters. */
const LABEL_LENGTH = 70;

function before({ index }: Statement, statements: Statement[]): Statement[] {
  return statements.slice(Math.max(0, index - REACH), index);
}

function nearestTwoHeadings({ headings }: Statement): string {
  return headings.split('/').slice(-2).join('/');
}

/** A topic carries from the two nearest headings, through a paragraph, and to the first sentence of the next. */
export function isAbout(statement: Statement, topic: Cue, statements: Statement[]): boolean {
  if (has(statement.normal, topic) || has(nearestTwoHeadings(statement), topic)) return true;
  const carries = ({ passage, index, heading }: Statement): boolean =>
    passage === statement.passage || (index === statement.index - 1 && heading === statement.heading);
  return before(statement, statements).some((earlier) => carries(earlier) && has(earlier.normal, topic));
}

export function isLabelled(statement: Statement, label: Cue, statements: Statement[]): boolean {
  // A row's nearest heading is its table's head.
  const heading = statement.isRow ? nearestTwoHeadings(statement) : statement.heading;
  if (has(heading, label) || statement.leadIns.some(({ own }) => has(own, label))) return true;
  const isCaption = (earlier: Statement): boolean =>
    earlier.heading === heading &&
    !earlier.isRow &&
    (earlier.text.length < LABEL_LENGTH || !earlier.text.endsWith('.'));
  const captions = statement.isRow ? [] : before(statement, statements).filter(isCaption);
  return [statement, ...captions].some(({ own }) => has(own.slice(0, own.lastIndexOf(' ', LABEL_LENGTH) + 1), label));
}

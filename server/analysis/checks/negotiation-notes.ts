import type { Point } from '../grading/check';
import type { Match, Search } from '../grading/search';
import type { Wording } from '../languages/wording';
import type { Cue } from '../structure/cue';

/** Statements with the cue that stand in the same passage as one of the duties. */
export function beside(search: Search, duties: Match[], cue: Cue): Match[] {
  const passages = new Set(duties.map(({ statement }) => statement.passage));
  return search.find({ says: [cue] }).filter(({ statement }) => passages.has(statement.passage) && !statement.inScc);
}

export function negotiationNotes(search: Search, { common }: Wording, duties: Match[]): Point[] {
  return [
    { text: 'The controller may be charged for this.', matches: beside(search, duties, common.charge) },
    { text: 'The duty is limited to what is reasonable.', matches: beside(search, duties, common.reasonableEfforts) },
  ];
}

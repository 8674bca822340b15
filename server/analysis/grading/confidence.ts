import type { ClauseStatus } from '#contract/findings';
import type { Cue } from '../structure/cue';
import type { Observations } from './check';
import type { Match, Search } from './search';

const FIRM = 0.95;
const LOOSE = 0.65;
const GAP_DISCUSSED = 0.6;
const GAP_IN_PART = 0.75;
const DOWNGRADED = 0.6;

function strength(matches: Match[]): number {
  return matches.some(({ loose }) => !loose) ? FIRM : LOOSE;
}

/** A finding is as sure as its weakest part. A gap is least sure where the contract has much to say on the subject. */
export function confidenceOf(status: ClauseStatus, seen: Observations, search: Search, topic: Cue): number {
  const elements = Object.values(seen.elements);
  const present = elements.filter((matches) => matches.length > 0);
  if (status === 'met') return Math.min(...present.map(strength));
  if (present.length === elements.length) return DOWNGRADED;
  const used = new Set([...present.flat(), ...(seen.close ?? [])].map(({ statement }) => statement));
  const unexplained = search.find({ says: [topic] }).filter(({ statement }) => !used.has(statement)).length;
  if (status === 'missing') return unexplained > 0 ? GAP_DISCUSSED : FIRM;
  return Math.min(
    unexplained > 2 ? GAP_DISCUSSED : GAP_IN_PART,
    present.length > 0 ? Math.max(...present.map(strength)) : FIRM,
  );
}

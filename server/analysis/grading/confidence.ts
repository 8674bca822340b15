import type { ClauseStatus } from '#contract/findings';
import type { Statement } from '../structure/contract';
import { type Cue, has } from '../structure/cue';
import type { Observations } from './check';
import type { Match, Search } from './search';

/** The app asks for a second look below 0.7. The steps rank findings; they are not probabilities. */
const SURE = 0.95;
const LIKELY = 0.8;
const DOUBTFUL = 0.6;

/** How much a contract may say on a subject, beyond what was understood, before a gap in it is doubtful. */
const MOST_UNEXPLAINED = 1;

function strength(matches: Match[], search: Search): number {
  const firm = matches.filter(({ loose }) => !loose);
  if (firm.length === 0) return DOUBTFUL;
  return firm.every(({ statement }) => search.isOutOfPlace(statement)) ? LIKELY : SURE;
}

function countUnexplained(seen: Observations, search: Search, topic: Cue): number {
  const used = new Set(
    [...Object.values(seen.elements).flat(), ...(seen.close ?? [])].map(({ statement }) => statement),
  );
  const mentions = new Set(search.containing(topic));
  const isOnTopic = (statement: Statement): boolean =>
    statement.kind === 'body' && (mentions.has(statement) || has(statement.heading, topic));
  return search.statements.filter((statement) => !used.has(statement) && isOnTopic(statement)).length;
}

/** A finding is as sure as its weakest part, and a gap is least sure where the contract has more to say. */
export function confidenceOf(status: ClauseStatus, seen: Observations, search: Search, topic: Cue): number {
  const elements = Object.values(seen.elements);
  const present = elements.filter((matches) => matches.length > 0);
  if (status === 'met') return Math.min(...present.map((matches) => strength(matches, search)));
  // Downgrades and near misses turn on judgement more than elements do.
  if (present.length === elements.length || (status === 'partial' && present.length === 0)) return DOUBTFUL;
  const unexplained = countUnexplained(seen, search, topic);
  if (status === 'missing') return unexplained > 0 ? DOUBTFUL : SURE;
  if (unexplained > MOST_UNEXPLAINED) return DOUBTFUL;
  return Math.min(LIKELY, Math.max(...present.map((matches) => strength(matches, search))));
}

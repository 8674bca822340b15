import type { ClauseFinding } from '#contract/findings';
import type { Contract, Statement } from '../structure/contract';
import { type Cue, has } from '../structure/cue';
import { quote } from '../structure/quote';
import type { Observations } from './check';
import type { Match } from './search';

const QUOTES_PER_ELEMENT = 2;

/** Firm wording in the contract's own body, under a fitting heading, that supplies several elements, is best. */
function ranker({ elements }: Observations, topic: Cue): (match: Match) => number {
  const supplied = new Map<Statement, number>();
  for (const matches of Object.values(elements)) {
    for (const statement of new Set(matches.map((match) => match.statement))) {
      supplied.set(statement, (supplied.get(statement) ?? 0) + 1);
    }
  }
  return ({ statement, loose }) =>
    (loose ? 0 : 4) +
    (statement.inScc ? 0 : 5) +
    (has(statement.heading, topic) ? 2 : 0) +
    (statement.actor ? 1 : 0) +
    (statement.text.length > 40 ? 1 : 0) +
    (supplied.get(statement) ?? 0) / 2;
}

/** Each element's best quote in the elements' order, then the runners-up. */
export function chooseEvidence(contract: Contract, seen: Observations, topic: Cue): ClauseFinding['evidence'] {
  const rank = ranker(seen, topic);
  const lacksAll = Object.values(seen.elements).every((matches) => matches.length === 0);
  const groups: [string | null, Match[]][] = lacksAll ? [[null, seen.close ?? []]] : Object.entries(seen.elements);
  const chosen = groups.flatMap(([element, matches]) => {
    const ranked = matches.map((match) => ({ ...match, rank: rank(match) })).sort((a, b) => b.rank - a.rank);
    const distinct = ranked.filter((match, i) => i === 0 || match.statement !== ranked[0]?.statement);
    return distinct.slice(0, QUOTES_PER_ELEMENT).map((match, place) => ({ ...match, element, place }));
  });
  return chosen
    .sort((a, b) => a.place - b.place || Number(a.loose) - Number(b.loose))
    .map(({ element, statement }) => ({ element, ...quote(contract, statement) }));
}

import type { ClauseFinding, ClauseStatus, Remark } from '#contract/findings';
import type { Contract } from '../structure/contract';
import type { Cue } from '../structure/cue';
import { quote } from '../structure/quote';
import type { Observations, Point } from './check';
import { confidenceOf } from './confidence';
import { chooseEvidence } from './evidence';
import type { Match, Search } from './search';

const QUOTES_PER_REMARK = 2;

export interface Setting {
  contract: Contract;
  search: Search;
  /** Words for the clause's subject. They rank quotes, and cast doubt on a gap that the contract talks about. */
  topic: Cue;
  sccsByReference: boolean;
  /** Whether a precedence clause puts the standard contractual clauses above the rest. */
  sccsPrevail: boolean;
}

const TAKEN_BACK = 'One passage grants a right that another takes back.';

const inScc = ({ statement }: Match): boolean => statement.inScc;

function remarks(contract: Contract, points: Point[] = []): Remark[] {
  return points
    .filter(({ matches }) => matches.length > 0)
    .map(({ text, matches }) => ({
      text,
      evidence: matches.slice(0, QUOTES_PER_REMARK).map(({ statement }) => quote(contract, statement)),
    }));
}

/**
 * Where passages disagree, the precedence clause decides; without one, the body wins over annexes and SCCs.
 * Between equals the restriction wins, being the more specific.
 */
function settleConflicts(seen: Observations, sccsPrevail: boolean): { settled: Observations; conflict: boolean } {
  const weight = ({ statement }: Match): number => {
    if (statement.inScc) return sccsPrevail ? 2 : 0;
    return statement.inAnnex ? 0 : 1;
  };
  const heaviest = (matches: Match[]): number => matches.reduce((most, match) => Math.max(most, weight(match)), -1);
  let conflict = false;
  const withdrawals: Point[] = [];
  const elements = Object.entries(seen.elements).map(([letter, matches]): [string, Match[]] => {
    const against = seen.withdrawn?.[letter] ?? [];
    const granted = matches.filter((match) => !against.some(({ statement }) => statement === match.statement));
    conflict ||= granted.length > 0 && against.length > 0;
    if (against.length === 0 || heaviest(against) < heaviest(granted)) return [letter, granted];
    if (granted.length > 0) withdrawals.push({ text: TAKEN_BACK, matches: against });
    return [letter, []];
  });
  const sccsSuffice = elements.every(([, matches]) => matches.some(inScc));
  const downgrades = (seen.downgrades ?? []).filter(({ matches }) => matches.some((match) => !inScc(match)));
  conflict ||= sccsSuffice && downgrades.length > 0;
  const overruled = sccsSuffice && sccsPrevail;
  const notes = [...(overruled ? downgrades : []), ...(seen.notes ?? [])];
  return {
    settled: {
      ...seen,
      elements: Object.fromEntries(elements),
      downgrades: overruled ? [] : [...withdrawals, ...downgrades],
      notes,
    },
    conflict,
  };
}

function statusOf({ elements, close = [], downgrades = [] }: Observations): ClauseStatus {
  const present = Object.values(elements).map((matches) => matches.length > 0);
  if (present.every(Boolean)) return downgrades.length > 0 ? 'partial' : 'met';
  return present.some(Boolean) || close.length > 0 ? 'partial' : 'missing';
}

export function grade(observed: Observations, setting: Setting): ClauseFinding {
  const { contract, search, topic } = setting;
  const { settled: seen, conflict } = settleConflicts(observed, setting.sccsPrevail);
  const status = statusOf(seen);
  const elements = Object.entries(seen.elements);
  const tags: ClauseFinding['tags'] = [];
  if (elements.some(([, matches]) => matches.length > 0 && matches.every(inScc))) tags.push('scc_only');
  if (status !== 'met' && setting.sccsByReference) tags.push('scc_by_reference');
  if (seen.external?.length) tags.push('external_reference');
  if (conflict) tags.push('conflict');
  return {
    status,
    elements: Object.fromEntries(elements.map(([letter, matches]) => [letter, matches.length > 0])),
    tags,
    evidence: chooseEvidence(contract, seen, topic),
    downgrades: status === 'missing' ? [] : remarks(contract, seen.downgrades),
    notes: remarks(contract, seen.notes),
    reason: null,
    confidence: confidenceOf(status, seen, search, topic),
  };
}

import type { ClauseFinding, ClauseStatus, Period } from '../findings';

export const STATUS_LABELS: Record<ClauseStatus, string> = {
  met: 'Met',
  partial: 'Partial',
  missing: 'Missing',
  not_assessed: 'Not assessed',
};

export const CLAUSE_STATUSES = Object.keys(STATUS_LABELS) as ClauseStatus[];

export const TAG_LABELS: Record<ClauseFinding['tags'][number], string> = {
  scc_only: 'Found only in the printed SCCs, which may govern exported data alone',
  scc_by_reference: 'Not in this text; may be covered by the SCCs',
  external_reference: 'Relies on another document, which was not read',
  conflict: 'The contract’s passages conflict',
};

export function formatPeriod({ amount, unit }: Period): string {
  const plural = unit.replace('_', ' ');
  return `${amount} ${amount === 1 ? plural.slice(0, -1) : plural}`;
}

export function countStatuses(statuses: ClauseStatus[]): Record<ClauseStatus, number> {
  const counts = { met: 0, partial: 0, missing: 0, not_assessed: 0 };
  for (const status of statuses) counts[status] += 1;
  return counts;
}

/** Such as "9 met, 2 partial, 1 missing". */
export function formatCounts(counts: Record<ClauseStatus, number>): string {
  return CLAUSE_STATUSES.filter((status) => counts[status] > 0)
    .map((status) => `${counts[status]} ${STATUS_LABELS[status].toLowerCase()}`)
    .join(', ');
}

/** Below this confidence, a person should read the passage before relying on the finding. */
const DOUBTFUL_BELOW = 0.7;

export function isDoubtful({ status, confidence, disagreement }: ClauseFinding): boolean {
  return disagreement !== undefined || (status !== 'not_assessed' && confidence < DOUBTFUL_BELOW);
}

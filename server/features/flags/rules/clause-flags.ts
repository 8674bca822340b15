import type { ClauseOrder } from '#contract/flag-settings';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import type { FlagSettings } from '../default-settings';
import type { Facts, Raised } from './raised';

export interface MissingClause {
  clause_id: ClauseId;
  status: 'missing' | 'partial';
}

export function missingClauses(facts: Facts, order: ClauseOrder): MissingClause[] {
  // Article 28 binds processors. It asks nothing of two controllers who only share data.
  if (facts.is_independent_controller && !facts.user_role) return [];
  return order.flatMap(({ clause_id, required }) => {
    const status = facts.summary.statuses[clause_id];
    return required && (status === 'missing' || status === 'partial') ? [{ clause_id, status }] : [];
  });
}

export function clauseFlags(facts: Facts, { order, clauses }: FlagSettings): Raised[] {
  return missingClauses(facts, order).map(({ clause_id, status }) => {
    const { name, description, source } = CLAUSES[clause_id];
    return {
      item: clause_id,
      level: clauses[clause_id][status],
      basis: 'law',
      title: `${name}: ${status === 'missing' ? 'missing' : 'only partly covered'}`,
      detail: `${description} (${source})`,
      cause: facts.summary.digests[clause_id],
    };
  });
}

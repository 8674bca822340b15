import type { Findings } from '#contract/findings';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import type { FindingsSummary } from '#server/platform/database/schema';

export function summarise({ is_dpa, unread_pages, suggested_range, clauses, dpa_info }: Findings): FindingsSummary {
  const statuses = Object.fromEntries(CLAUSE_IDS.map((id) => [id, clauses[id].status])) as FindingsSummary['statuses'];
  return {
    is_dpa,
    unread_pages,
    suggested_range,
    statuses,
    parties: dpa_info.parties,
    effective_date: dpa_info.effective_date,
  };
}

import type { ClauseId } from '#contract/rules/clauses';
import { EMPTY_ITEMS, type FlagListId, type FlagType } from '#contract/rules/flags';
import { INVALID_TOOLS } from './insight-flags';
import type { Facts, Raised } from './raised';

/** Every open flag shows in exactly one list of action items. */
export function listOf({ item, basis, cause }: Omit<Raised, 'level'>, type: FlagType, { summary }: Facts): FlagListId {
  if (type === 'flags_dpa_main_clauses')
    return summary.statuses[item as ClauseId] === 'missing' ? 'missing_clause_list' : 'partial_clause_list';
  if (basis === 'law') return 'invalid_transfer_tool_list';
  if (INVALID_TOOLS.has(item) && cause === 'true') return 'obsolete_wording_list';
  return EMPTY_ITEMS.some((empty) => empty === item) ? 'missing_details_list' : 'unwanted_terms_list';
}

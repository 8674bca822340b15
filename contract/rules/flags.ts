import type { TextInsightId } from './insights';

/** Lowest first. */
export const FLAG_LEVELS = ['low', 'medium', 'high'] as const;
export type FlagLevel = (typeof FLAG_LEVELS)[number];

export const LEVEL_LABELS: Record<FlagLevel | 'cleared', string> = {
  low: 'Low',
  medium: 'Medium',
  high: 'High',
  cleared: 'Cleared',
};

export const FLAG_TYPES = ['flags_dpa_main_clauses', 'flags_dpa_info'] as const;
export type FlagType = (typeof FLAG_TYPES)[number];

/** The lists of action items in which flags show. */
export const FLAG_LIST_IDS = [
  'missing_clause_list',
  'partial_clause_list',
  'invalid_transfer_tool_list',
  'obsolete_wording_list',
  'missing_details_list',
  'unwanted_terms_list',
] as const;
export type FlagListId = (typeof FLAG_LIST_IDS)[number];

export const CLEAR_REASONS = ['fixed', 'false_alarm', 'risk_accepted'] as const;
export type ClearReason = (typeof CLEAR_REASONS)[number];

export const CLEAR_REASON_LABELS: Record<ClearReason, string> = {
  fixed: 'Fixed',
  false_alarm: 'False alarm',
  risk_accepted: 'Risk accepted',
};

export function reasonInWords(reason: ClearReason | null): string {
  return reason ? CLEAR_REASON_LABELS[reason] : 'No reason given';
}

export const PLACE_ITEMS = ['governing_law', 'jurisdiction'] as const;
/** `empty`, like the two dates, is about the effective date. */
export const EMPTY_ITEMS = ['governing_law_empty', 'jurisdiction_empty', 'empty'] as const;
export const DATE_ITEMS = ['before_date', 'after_date'] as const;
export const TERM_ITEMS = ['breach_notice', 'subprocessor_notice', 'deletion_period'] as const;
export type TermItem = (typeof TERM_ITEMS)[number];

interface Term {
  name: string;
  insight: TextInsightId;
  bound: 'at most' | 'at least';
  law: string;
}

/** What an account prefers in its vendors’ contracts. The GDPR puts a number on none of them. */
export const TERMS: Record<TermItem, Term> = {
  breach_notice: {
    name: 'Breach notice',
    insight: 'includes_breach_notification_time_period',
    bound: 'at most',
    law: 'notice without undue delay (Art. 33(2))',
  },
  subprocessor_notice: {
    name: 'Notice of a new sub-processor',
    insight: 'prior_notification_new_subprocessor',
    bound: 'at least',
    law: 'prior notice and a chance to object (Art. 28(2))',
  },
  deletion_period: {
    name: 'Deletion at the end',
    insight: 'delete_data_does_contract_specify_time_period',
    bound: 'at most',
    law: 'deletion or return when the service ends (Art. 28(3)(g))',
  },
};

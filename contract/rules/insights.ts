/** The insights read from a contract's text. */
export const TEXT_INSIGHT_IDS = [
  'includes_breach_notification_time_period',
  'prior_notification_new_subprocessor',
  'prior_permission_new_subprocessor',
  'delete_data_does_contract_specify_time_period',
  'includes_SSC',
  'includes_old_SSC',
  'includes_privacy_shield',
  'includes_ccpa',
  'includes_other_laws',
  'includes_indemnification',
  'processor_also_controller',
  'dpa_mention_affiliates',
] as const;

export type TextInsightId = (typeof TEXT_INSIGHT_IDS)[number];

/** The thirteenth insight follows from an entity's role. */
export const BREACH_LIST = 'breach_notification_contact_list';
export const INSIGHT_IDS = [BREACH_LIST, ...TEXT_INSIGHT_IDS] as const;
export type InsightId = (typeof INSIGHT_IDS)[number];

export const ANSWERS = ['yes', 'no', 'unknown'] as const;
export type Answer = (typeof ANSWERS)[number];

export const ANSWER_LABELS: Record<Answer, string> = { yes: 'Yes', no: 'No', unknown: 'Unknown' };

export function answerFor(value: boolean | null): Answer {
  if (value === null) return 'unknown';
  return value ? 'yes' : 'no';
}

export interface InsightDefinition {
  name: string;
  desc: string;
  /** Whether a "yes" can carry a time period. */
  timed?: true;
  /** Where its list is, if not under its id. */
  path?: string;
}

export const INSIGHTS: Record<InsightId, InsightDefinition> = {
  breach_notification_contact_list: {
    name: 'Breach Notification Contact List',
    desc: 'We process for them, so we must tell them of a breach.',
    path: 'breach-notification',
  },
  includes_breach_notification_time_period: {
    name: 'Breach Notification Timeframe',
    desc: 'The processor has a fixed number of hours or days to report a breach.',
    timed: true,
  },
  prior_notification_new_subprocessor: {
    name: 'Notice of New Sub-processors',
    desc: 'The controller must be told before a sub-processor is added or replaced.',
    timed: true,
  },
  prior_permission_new_subprocessor: {
    name: 'Consent to New Sub-processors',
    desc: 'Each new sub-processor needs the controller’s approval, or none is allowed.',
    timed: true,
  },
  delete_data_does_contract_specify_time_period: {
    name: 'Data Deletion Timeframe',
    desc: 'The data must be deleted or returned within a fixed time of the service ending.',
    timed: true,
  },
  includes_SSC: {
    name: 'Standard Contractual Clauses',
    desc: 'Transfers rest on the EU’s standard contractual clauses.',
  },
  includes_old_SSC: {
    name: 'Repealed SCCs',
    desc: 'The contract relies on the 2001, 2004 or 2010 clauses, which no longer cover transfers.',
  },
  includes_privacy_shield: {
    name: 'Privacy Shield',
    desc: 'A party relies on Privacy Shield, which was struck down in July 2020.',
  },
  includes_ccpa: { name: 'CCPA', desc: 'California’s privacy law is named as applying.' },
  includes_other_laws: {
    name: 'Other Privacy Laws',
    desc: 'A privacy law besides the EU GDPR and the CCPA is named as applying.',
  },
  includes_indemnification: { name: 'Indemnity', desc: 'One party promises to indemnify or defend the other.' },
  processor_also_controller: { name: 'Dual Role', desc: 'The processor is also a controller of some of the data.' },
  dpa_mention_affiliates: {
    name: 'Affiliates',
    desc: 'A party’s affiliates get rights or duties, or may process the data.',
  },
};

import type { ClauseId } from '#contract/rules/clauses';
import type { TextInsightId } from '#contract/rules/insights';

interface ClauseGuidance {
  /** Where the line runs, beyond what the elements themselves say. */
  advice: string;
  /** Wording that earns a partial without supplying any element. */
  close?: string;
  /** Sentences that hold a complete clause at partial. They are shown to the user as they stand. */
  downgrades?: Record<string, string>;
}

export const CLAUSE_GUIDANCE: Record<ClauseId, ClauseGuidance> = {
  decription_of_processing: {
    advice: 'An unfilled annex, a pointer to an absent order form, or "any data the customer submits" gives nothing.',
  },
  controller_obligations: {
    advice:
      'Telling the controller that a law compels processing, or that an instruction cannot be followed, is not b.',
    downgrades: {
      own_purposes: 'The processor may use identifiable data for its own ends, such as marketing or training models.',
    },
  },
  confidentiality: {
    advice: 'Secrecy about prices, reports or the contract itself is beside the point.',
    close: 'only the company promises secrecy for the data, or its staff are just trained or given limited access',
  },
  security_measures: {
    advice: 'Repeating the examples of Article 32 as possibilities is not b.',
    downgrades: { may_weaken: 'The measures can be changed at will, with no promise that protection stays as strong.' },
  },
  subprocessing_existing_subprocrs: {
    advice: 'A total ban on sub-processors gives a and b. Kinds of supplier without names are not b.',
  },
  subprocessing_new_subproccesors: {
    advice: 'A total ban, or a need for consent to each one, gives a and b. Alerts that one subscribes to give a.',
  },
  subprcsng_rltnshp_btwn_proc_sub: {
    advice: 'A total ban gives a and b. Terms that are only called appropriate or sufficient are not a.',
  },
  data_subjects_rights: {
    advice: 'Requests from public authorities are another matter.',
    close: 'the processor only passes requests on, or its help leaves out access, correction or erasure',
  },
  security_incidents: {
    advice: '"Promptly" and "immediately" give b. The controller’s own deadline towards the regulator does not.',
    downgrades: {
      late: 'Notice may take longer than 72 hours, or than three business days.',
      some_only: 'Only serious breaches, or those that the processor caused, have to be reported.',
    },
  },
  processor_assistance_incldpia: {
    advice: 'Help with Articles 32 to 36, or with 35 and 36, gives a and b. Transfer assessments give neither.',
    close: 'the processor promises help with compliance in general terms only',
  },
  deletion_of_data: {
    advice:
      'Deleting or returning all data as the controller chooses gives a, b and c. If the processor chooses, b is absent. Keeping data because the law demands it, or in backups that expire, is harmless.',
    downgrades: { kept: 'The processor may keep data for its own business, or without end.' },
  },
  '3rd_party_audits': {
    advice: 'An audit right that covers records gives a and b. Where reports are the only route, b is absent.',
  },
};

export const INSIGHT_GUIDANCE: Record<TextInsightId, string> = {
  includes_breach_notification_time_period: 'Give the limit for the first notice to the controller.',
  prior_notification_new_subprocessor:
    'Only under a general authorisation. Give the notice period, never the time allowed for objecting.',
  prior_permission_new_subprocessor:
    'A right to object, or silence taken as consent, is not approval. Give how early it must be asked for.',
  delete_data_does_contract_specify_time_period: 'Add up periods that follow one another.',
  includes_SSC: 'They are attached, incorporated or apply by themselves. Naming them as one option is not enough.',
  includes_old_SSC: 'Decisions 2001/497, 2004/915 and 2010/87, unless called replaced. 2021/914 and 2021/915 are new.',
  includes_privacy_shield: 'Not where it is called invalid, and not the Data Privacy Framework.',
  includes_ccpa: 'The CCPA or CPRA, even in a definition. California as the governing law is not enough.',
  includes_other_laws: 'Such as the UK GDPR, or a Swiss or national act, even in a definition. Not Directive 95/46.',
  includes_indemnification: 'Not limits on liability, repayment of costs, or the standard text of printed SCCs.',
  processor_also_controller: 'Account, billing and usage data count. Anonymous statistics do not.',
  dpa_mention_affiliates: 'A definition that is never used is not enough.',
};

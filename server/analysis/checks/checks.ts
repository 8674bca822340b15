import type { ClauseId } from '#contract/rules/clauses';
import type { Check } from '../grading/check';
import type { Wording } from '../languages/wording';
import { assistance } from './assistance';
import { audits } from './audits';
import { breaches } from './breaches';
import { confidentiality } from './confidentiality';
import { deletion } from './deletion';
import { description } from './description';
import { instructions } from './instructions';
import { rights } from './rights';
import { security } from './security';
import { existingSubProcessors, flowDown, newSubProcessors } from './sub-processors';

/** The part of a language's wording whose `topic` names what a clause is about. */
type Subject = Exclude<keyof Wording, 'common' | 'document'>;

export const CHECKS: Record<ClauseId, { check: Check; subject: Subject }> = {
  decription_of_processing: { check: description, subject: 'description' },
  controller_obligations: { check: instructions, subject: 'instructions' },
  confidentiality: { check: confidentiality, subject: 'confidentiality' },
  security_measures: { check: security, subject: 'security' },
  subprocessing_existing_subprocrs: { check: existingSubProcessors, subject: 'subProcessors' },
  subprocessing_new_subproccesors: { check: newSubProcessors, subject: 'subProcessors' },
  subprcsng_rltnshp_btwn_proc_sub: { check: flowDown, subject: 'subProcessors' },
  data_subjects_rights: { check: rights, subject: 'rights' },
  security_incidents: { check: breaches, subject: 'breaches' },
  processor_assistance_incldpia: { check: assistance, subject: 'assistance' },
  deletion_of_data: { check: deletion, subject: 'deletion' },
  '3rd_party_audits': { check: audits, subject: 'audits' },
};

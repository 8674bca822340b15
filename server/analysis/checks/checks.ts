import type { ClauseId } from '#contract/rules/clauses';
import type { Check } from '../grading/check';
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

export const CHECKS: Record<ClauseId, Check> = {
  decription_of_processing: description,
  controller_obligations: instructions,
  confidentiality,
  security_measures: security,
  subprocessing_existing_subprocrs: existingSubProcessors,
  subprocessing_new_subproccesors: newSubProcessors,
  subprcsng_rltnshp_btwn_proc_sub: flowDown,
  data_subjects_rights: rights,
  security_incidents: breaches,
  processor_assistance_incldpia: assistance,
  deletion_of_data: deletion,
  '3rd_party_audits': audits,
};

import type { Brief, Draft, Source } from './brief';
import { audits, byClause, confidentiality, rightsHelp } from './clauses';
import { dataCategories, dataSubjects, purposes, service, specialCategories } from './description';
import { openDossier, type Answerer } from './dossier';
import { certifications, securityMeasures } from './options';
import { hasOwnPurposes, ownPurposes } from './own-purposes';
import { bestPassages, namedSection, retention } from './passages';
import { subprocessors } from './subprocessors';
import { breachNotice, deletion, isInForce, subprocessorApproval } from './terms';
import { topicOf } from './topics';
import { destinations, locations, transferBasis, transferTools } from './transfers';

/** What is asked of a processor: of a vendor as `vendor_…`, and of the account itself as `own_…`. */
const OF_A_PROCESSOR: Record<string, Answerer> = {
  service,
  locations,
  own_purposes: hasOwnPurposes,
  own_uses: ownPurposes,
  contract: isInForce,
  instructions: byClause('controller_obligations', ['a', 'b']),
  confidentiality,
  subprocessor_approval: subprocessorApproval,
  flow_down: byClause('subprcsng_rltnshp_btwn_proc_sub'),
  rights_help: rightsHelp,
  dpia_help: byClause('processor_assistance_incldpia'),
  breach_notice: breachNotice,
  deletion,
  audit: audits,
  security: securityMeasures,
  certifications,
  subprocessors,
};

const BY_TOPIC: Partial<Record<string, Answerer>> = {
  ...Object.fromEntries(
    Object.entries(OF_A_PROCESSOR).flatMap(([topic, answerer]) => [
      [`vendor_${topic}`, answerer],
      [`own_${topic}`, answerer],
    ]),
  ),
  purposes,
  data_subjects: dataSubjects,
  data_categories: dataCategories,
  special_categories: specialCategories,
  retention,
  destinations,
  transfer_basis: transferBasis,
  transfer_tools: transferTools,
};

export interface Drafted {
  draft: Draft | undefined;
  /** Those that the draft rests on, and the others that come closest to the question. */
  passages: Source[];
}

/** A passage that another one holds whole adds nothing. */
function distinct(sources: Source[]): Source[] {
  const holds = (one: Source, other: Source): boolean =>
    one.record_id === other.record_id && one.quote.includes(other.quote);
  return sources.filter(
    (source, at) =>
      !sources.some((other, index) => index !== at && holds(other, source) && (index < at || !holds(source, other))),
  );
}

export function draftAnswer(brief: Brief): Drafted {
  const dossier = openDossier(brief);
  const draft = (BY_TOPIC[topicOf(brief.question)] ?? namedSection)(dossier);
  return {
    draft: draft && { ...draft, sources: distinct(draft.sources) },
    passages: distinct([...(draft?.sources ?? []), ...bestPassages(dossier)]),
  };
}

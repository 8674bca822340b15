import type { Findings, InsightFinding } from '#contract/findings';
import { TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import type { Contract } from '../structure/contract';
import { quote } from '../structure/quote';
import { noDate, readDates } from './facts/dates';
import { noPlace, readForum } from './facts/forum';
import { readParties } from './facts/parties';
import { transferTools } from './facts/transfers';
import { breachPeriod } from './insights/breach';
import { deletionPeriod } from './insights/deletion';
import { indemnity } from './insights/indemnity';
import { ccpa, otherLaws } from './insights/laws';
import { affiliates, dualRole } from './insights/roles';
import { subprocessorRegime } from './insights/subprocessors';
import { oldSccs, privacyShield, sccs } from './insights/transfers';
import { sourceOf } from './source';

type Terms = Pick<Findings, 'insights' | 'dpa_info'>;

const QUOTES_PER_TOOL = 2;

/** Reads a contract's insights and its DPA information, each claim with a quote. */
export function readTerms(contract: Contract): Terms {
  const source = sourceOf(contract);
  const tools = transferTools(source);
  const reliance = sccs(source, tools);
  const { notification, permission } = subprocessorRegime(source);
  return {
    insights: {
      includes_breach_notification_time_period: breachPeriod(source),
      prior_notification_new_subprocessor: notification,
      prior_permission_new_subprocessor: permission,
      delete_data_does_contract_specify_time_period: deletionPeriod(source),
      includes_SSC: reliance,
      includes_old_SSC: oldSccs(source, tools),
      includes_privacy_shield: privacyShield(source, tools),
      includes_ccpa: ccpa(source),
      includes_other_laws: otherLaws(source),
      includes_indemnification: indemnity(source),
      processor_also_controller: dualRole(source),
      dpa_mention_affiliates: affiliates(source),
    },
    dpa_info: {
      parties: readParties(source),
      ...readDates(source),
      ...readForum(source, reliance.value === true),
      transfer_tools: tools.map(({ tool, modules, statements }) => ({
        tool,
        modules,
        evidence: [...new Set(statements)].slice(0, QUOTES_PER_TOOL).map((statement) => quote(contract, statement)),
      })),
    },
  };
}

/** For a document that could not be read as a DPA: nothing is claimed either way. */
export function unassessedTerms(): Terms {
  const unknown = (): InsightFinding => ({ value: null, time_period: null, tags: [], details: [], evidence: [] });
  return {
    insights: Object.fromEntries(TEXT_INSIGHT_IDS.map((id) => [id, unknown()])) as Terms['insights'],
    dpa_info: {
      parties: [],
      effective_date: noDate(),
      version_date: noDate(),
      governing_law: noPlace(),
      jurisdiction: { ...noPlace(), exclusive: null, arbitration: false },
      scc_governing_law: noPlace(),
      scc_jurisdiction: noPlace(),
      transfer_tools: [],
    },
  };
}

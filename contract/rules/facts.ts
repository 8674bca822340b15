import type { DpaInfo, Evidence, InsightFinding, Party, Period, StatedDate, TransferTool } from '../findings';
import { countryName } from './countries';
import { formatPeriod } from './finding-words';

export const FACT_LABELS: Record<keyof DpaInfo, string> = {
  parties: 'Parties',
  effective_date: 'Effective date',
  version_date: 'Version date',
  governing_law: 'Governing law',
  jurisdiction: 'Jurisdiction',
  transfer_tools: 'Transfer tools',
  scc_governing_law: 'Law of the SCCs (Clause 17)',
  scc_jurisdiction: 'Courts of the SCCs (Clause 18)',
};
export const FACT_IDS = Object.keys(FACT_LABELS) as (keyof DpaInfo)[];

export const PARTY_ROLE_LABELS: Record<NonNullable<Party['role']>, string> = {
  controller: 'Controller',
  processor: 'Processor',
  sub_processor: 'Sub-processor',
  independent_controller: 'Independent controller',
  joint_controller: 'Joint controller',
};

export const TOOL_LABELS: Record<TransferTool['tool'], string> = {
  scc_2021: 'EU SCCs of 2021',
  scc_old: 'Repealed EU SCCs',
  scc_unspecified: 'EU SCCs, version not stated',
  scc_article_28: 'Article 28 SCCs (not a transfer tool)',
  uk_addendum: 'UK Addendum',
  uk_idta: 'UK IDTA',
  dpf: 'Data Privacy Framework',
  privacy_shield: 'Privacy Shield (invalid)',
  safe_harbor: 'Safe Harbor (invalid)',
  bcr: 'Binding corporate rules',
};

/** One thing that a contract states, in words, with its source. */
export interface Stated {
  text: string;
  evidence: Evidence[];
}

function partyText({ name, label, role }: Party): string {
  return [name ?? `“${label}” (not named)`, role && PARTY_ROLE_LABELS[role].toLowerCase()].filter(Boolean).join(': ');
}

export function toolText({ tool, modules }: TransferTool): string {
  if (modules.length === 0) return TOOL_LABELS[tool];
  return `${TOOL_LABELS[tool]}, ${modules.length === 1 ? 'module' : 'modules'} ${modules.join(', ')}`;
}

function dateText({ date, candidates }: StatedDate, formatDate: (date: string) => string): string {
  if (date) return formatDate(date);
  return candidates.length > 0 ? `${candidates.map(formatDate).join(' or ')} (ambiguous)` : '';
}

export function placeText(place: Partial<DpaInfo['jurisdiction']>): string {
  const name = [place.region, place.country && countryName(place.country), place.other].filter(Boolean).join(', ');
  if (!name) return place.follows_main_agreement ? 'Follows the main agreement' : '';
  if (place.arbitration) return `${name} (arbitration)`;
  return place.exclusive ? `${name} (exclusive)` : name;
}

/** Empty when the contract does not say. */
export function stateFact(info: DpaInfo, id: keyof DpaInfo, formatDate = (date: string): string => date): Stated[] {
  if (id === 'parties') return info.parties.map((party) => ({ text: partyText(party), evidence: party.evidence }));
  if (id === 'transfer_tools')
    return info.transfer_tools.map((tool) => ({ text: toolText(tool), evidence: tool.evidence }));
  const fact = info[id];
  const text = 'date' in fact ? dateText(fact, formatDate) : placeText(fact);
  return text ? [{ text, evidence: fact.evidence }] : [];
}

/** "48 hours", "Yes", "No" or "Not assessed". */
export function insightAnswer({ value, time_period }: { value: boolean | null; time_period: Period | null }): string {
  if (value === null) return 'Not assessed';
  if (!value) return 'No';
  return time_period ? formatPeriod(time_period) : 'Yes';
}

const INSIGHT_TAG_LABELS: Record<InsightFinding['tags'][number], string> = {
  soft: 'The period holds only where feasible',
  conflict: 'The contract’s wording conflicts',
  backup_only: 'The period covers backups only',
  scc_only: 'Found only in the printed SCCs',
};

/** What else the contract says on an insight, in words. */
export function particularsOf({
  time_period,
  objection_period,
  backup_period,
  details,
  tags,
}: InsightFinding): string[] {
  return [
    ...(time_period?.trigger ? [`Counted from: ${time_period.trigger.replaceAll('_', ' ')}`] : []),
    ...(objection_period ? [`Time to object: ${formatPeriod(objection_period)}`] : []),
    ...(backup_period ? [`Backups: ${formatPeriod(backup_period)}`] : []),
    ...details.map(({ label, value }) => `${label}: ${value}`),
    ...tags.map((tag) => INSIGHT_TAG_LABELS[tag]),
  ];
}

import type { Adequacy, Decision, TransferFields, TransferProblem, Verdict } from '../transfers';
import { lastDayOf } from './count-days';
import { isAmong } from './countries';
import {
  destinationName,
  isScc,
  LAWS,
  needsAssessment,
  STATUS_IDS,
  UNKNOWN_DESTINATION,
  type Law,
  type Tool,
} from './transfers';

/** Beside the member states: the three EFTA states, and the parts of the EU that have a code of their own. */
const EEA = ['EU', 'ISL', 'LIE', 'NOR', 'ALA', 'GLP', 'GUF', 'MAF', 'MTQ', 'MYT', 'REU'];
const LAW_NAMES: Record<Law, string> = { eu: 'EU', uk: 'UK' };

const VOID_TOOLS: Partial<Record<Tool, string>> = {
  safe_harbor: 'Safe Harbor has been invalid since 6 October 2015.',
  privacy_shield: 'Privacy Shield has been invalid since 16 July 2020.',
  scc_old: 'The SCCs from before 2021 ran out on 27 December 2022, and in the UK on 21 March 2024.',
  scc_article_28: 'The SCCs of Decision 2021/915 are a processing contract, not a transfer tool.',
};

export interface Circumstances {
  lists: Adequacy['lists'];
  today: string;
  /** Of the assessment that the transfer is linked to. */
  assessment: 'none' | 'elsewhere' | 'unfinished' | 'suspend' | 'done';
}

function decisionFor(destination: string, law: Law, { lists, today }: Circumstances): Decision | undefined {
  const inForce = lists[law].decisions.filter(
    ({ adopted, expires }) => (adopted ?? today) <= today && today <= (expires ?? today),
  );
  const find = (code: string): Decision | undefined => inForce.find((decision) => decision.destination === code);
  return find(destination) ?? (isAmong(destination, EEA) ? find('EU') : undefined);
}

function dpfFault(transfer: TransferFields, law: Law, decision: Decision | undefined): string | undefined {
  if (transfer.destination !== 'USA') return 'The Data Privacy Framework covers only the United States.';
  if (!decision) return `The Data Privacy Framework is not in force on the ${LAW_NAMES[law]} list.`;
  if (transfer.hr_data === 'not_covered') return 'The certification does not cover the HR data that is sent.';
  return law === 'uk' && !transfer.uk_extension ? 'Data from the UK needs the UK Extension.' : undefined;
}

/** Why the tool does not cover the transfer under this law, if it does not. */
function faultOf(tool: Tool, transfer: TransferFields, law: Law, decision: Decision | undefined): string | undefined {
  if (tool === 'dpf') return dpfFault(transfer, law, decision);
  if (tool === 'adequacy') {
    if (transfer.destination === 'USA')
      return 'The United States is not adequate as a whole: only certified recipients are.';
    return decision
      ? undefined
      : `${destinationName(transfer.destination)} is not on the ${LAW_NAMES[law]} adequacy list.`;
  }
  if (tool === 'uk_idta' && law === 'eu') return 'The UK IDTA does not cover data from the EU.';
  if (isScc(tool) && law === 'uk' && !transfer.uk_addendum)
    return 'EU SCCs cover data from the UK only with the UK Addendum.';
  return VOID_TOOLS[tool];
}

/** What the transfer rests on under one law, or why it rests on nothing. Neither where that law sees no transfer. */
function groundUnder(law: Law, transfer: TransferFields, given: Circumstances): { tool?: Tool; faults?: string[] } {
  const { destination } = transfer;
  if (law === 'eu' ? isAmong(destination, EEA) : destination === 'GBR') return {};
  const decision = decisionFor(destination, law, given);
  // Whatever an administrator makes of the list, the United States is never adequate as a whole.
  const country = destination === 'USA' ? undefined : decision;
  if (country && !country.limit) return { tool: 'adequacy' };

  const tools = [transfer.tool, transfer.fallback].filter(Boolean);
  const tool = tools.find((each) => !faultOf(each, transfer, law, decision));
  if (tool) return { tool };
  const faults = tools.flatMap((each) => faultOf(each, transfer, law, decision) ?? []);
  const limited = country
    ? [`Its adequacy decision is limited (${country.limit}). Record it as the tool if it covers this recipient.`]
    : [];
  const lack =
    destination === UNKNOWN_DESTINATION
      ? 'Name the countries, so that each can be checked.'
      : 'No transfer tool is recorded.';
  return { faults: faults.length + limited.length > 0 ? [...faults, ...limited] : [lack] };
}

/** A certification is renewed every year. */
function staleCheck({ date_checked, certified_until }: TransferFields, today: string): string | undefined {
  if (certified_until && certified_until < today)
    return 'The certification was due for renewal. Check that it was renewed.';
  if (!date_checked) return 'Nobody has checked the recipient’s certification.';
  const isStale = lastDayOf({ amount: 1, unit: 'years' }, date_checked) < today;
  return isStale ? 'The recipient’s certification was last checked over a year ago.' : undefined;
}

const UNASSESSED: Partial<Record<Circumstances['assessment'], string>> = {
  none: 'These safeguards need a transfer assessment.',
  elsewhere: 'The linked assessment is about another country.',
  unfinished: 'The transfer assessment is not finished.',
};

export function judgeTransfer(transfer: TransferFields, given: Circumstances): Verdict {
  const laws = LAWS.filter((law) => transfer.regime === law || transfer.regime === 'both');
  const grounds = laws.map((law) => groundUnder(law, transfer, given));
  const relies_on = [...new Set(grounds.flatMap(({ tool }) => tool ?? []))];
  const faults = new Set(grounds.flatMap((ground) => ground.faults ?? []));
  if (given.assessment === 'suspend') faults.add('Its assessment concluded that the transfer must be suspended.');

  const mustBeAssessed = relies_on.some(needsAssessment) && !transfer.assessment_reference;
  const reasons = {
    no_valid_tool: [...faults].join(' '),
    assessment_missing: mustBeAssessed && UNASSESSED[given.assessment],
    check_due: relies_on.includes('dpf') && staleCheck(transfer, given.today),
  };
  const problems = (Object.keys(reasons) as TransferProblem['kind'][]).flatMap((kind) => {
    const reason = reasons[kind];
    return reason ? [{ kind, reason }] : [];
  });
  const worst = STATUS_IDS.find((status) => problems.some(({ kind }) => kind === status));
  return { status: worst ?? (relies_on.length > 0 ? 'covered' : 'domestic'), relies_on, problems };
}

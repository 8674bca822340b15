import type { DpaInfo, TransferTool } from '#contract/findings';
import { countryName, isAmong } from '#contract/rules/countries';
import { toolText } from '#contract/rules/facts';
import type { Side } from '#contract/rules/ropa';
import { has } from '../../structure/cue';
import { plainForm } from '../../structure/words';
import type { Paper } from '../brief';
import { asProse, linesOf, type Line } from '../dossier';
import { countriesIn, placesOfProcessing } from '../places';
import { nameInEntry, subprocessorEntries } from '../subprocessors';
import { OTHER_MATTER, RULES_OUT, STATES_PURPOSE } from './cues';
import { fieldOf, tidy, type DraftedField, type Entry } from './entries';
import { readMeasures } from './measures';
import { readParticular } from './particulars';

/** The fields whose entries stand in the contract's lines. The safeguards come from its findings. */
export const READ_FIELDS = [
  'purpose_processing',
  'categories_of_processing',
  'data_subjects',
  'personal_data_processed',
  'recipients',
  'countries',
  'retention_schedule',
  'toms',
] as const;
export type ReadField = (typeof READ_FIELDS)[number];

export const DRAFTED_FIELDS = [...READ_FIELDS, 'safeguards'] as const;
export type RecordDraft = Partial<Record<(typeof DRAFTED_FIELDS)[number], DraftedField>>;

export interface RecordBrief {
  paper: Paper;
  /** With people's corrections. */
  facts: Pick<DpaInfo, 'parties' | 'transfer_tools'>;
  side: Side;
  /** The countries that are no third country to the account. */
  home: string[];
}

function readPurposes(lines: Line[]): Entry[] {
  const stated = readParticular(lines, 'purposes');
  if (stated.length > 0) return stated;
  const inOperations = readParticular(lines, 'operations').filter(({ text }) => has(plainForm(text), STATES_PURPOSE));
  const labelled = inOperations.length > 0 ? inOperations : readParticular(lines, 'subject');
  if (labelled.length > 0) return labelled;
  const line = lines.find(
    ({ kind, isBlank, plain, heading, text }) =>
      kind === 'body' &&
      !isBlank &&
      !text.endsWith(':') &&
      has(plain, STATES_PURPOSE) &&
      !has(plain, RULES_OUT) &&
      !has(heading, OTHER_MATTER),
  );
  return line ? [{ text: tidy(asProse(line.text)), lines: [line] }] : [];
}

function readRecipients(lines: Line[]): Entry[] {
  const named = subprocessorEntries(lines)
    .filter(({ isBlank }) => !isBlank)
    .map((line) => ({ text: nameInEntry(line), lines: [line] }));
  return [...readParticular(lines, 'recipients'), ...named];
}

const READERS: Record<ReadField, (lines: Line[]) => Entry[]> = {
  purpose_processing: readPurposes,
  categories_of_processing: (lines) => readParticular(lines, 'operations'),
  data_subjects: (lines) => readParticular(lines, 'people'),
  personal_data_processed: (lines) => [...readParticular(lines, 'data'), ...readParticular(lines, 'special')],
  recipients: readRecipients,
  countries: (lines) =>
    placesOfProcessing(lines).flatMap(({ line, countries }) => countries.map((text) => ({ text, lines: [line] }))),
  retention_schedule: (lines) => readParticular(lines, 'retention'),
  toms: readMeasures,
};

/** Modules 2 and 3 govern entrusted data. Any other is about data that a party controls itself. */
function namesOf(tool: TransferTool): string[] {
  const modules = tool.modules.filter((module) => module === 2 || module === 3);
  return modules.length > 0 ? modules.map((module) => toolText({ ...tool, modules: [module] })) : [toolText(tool)];
}

function readSafeguards({ transfer_tools }: RecordBrief['facts']): DraftedField | undefined {
  const tools = transfer_tools.filter(({ tool, evidence }) => tool !== 'scc_article_28' && evidence.length > 0);
  const quotes = new Map(tools.flatMap(({ evidence }) => evidence.slice(0, 1)).map((found) => [found.quote, found]));
  return tools.length > 0 ? { entries: tools.flatMap(namesOf), evidence: [...quotes.values()] } : undefined;
}

/** To a controller, its processor is the first recipient, and the processor's seat the first destination. */
function processorEntries({ facts, side }: RecordBrief, lines: Line[]): Partial<Record<ReadField, Entry[]>> {
  const party = facts.parties.find(({ role }) => role === 'processor');
  if (side !== 'Controller' || !party) return {};
  const spans = party.evidence.flatMap((found) => found.spans);
  const quoted = lines.filter(({ span }) => spans.some(({ start, end }) => start < span.end && span.start < end));
  const { name, address } = party;
  const named = quoted.find(({ text }) => name && text.includes(name));
  const seated = [...quoted, ...lines].find(({ text, isBlank }) => address && !isBlank && text.includes(address));
  const seat = seated && address && countriesIn(address, seated.language, true).at(-1);
  return {
    recipients: name && named ? [{ text: name, lines: [named] }] : [],
    countries: seat ? [{ text: seat, lines: [seated] }] : [],
  };
}

/** Entries for some fields from elsewhere, which take the place of the rules' own. */
export type Proposals = (lines: Line[]) => Partial<Record<ReadField, Entry[]>>;

/** What a contract gives for a record of processing. A field that it does not speak to is left out. */
export function draftRecord(brief: RecordBrief, propose?: Proposals): RecordDraft {
  const lines = linesOf(brief.paper);
  const proposals = propose?.(lines);
  const processor = processorEntries(brief, lines);
  const draft: RecordDraft = { safeguards: readSafeguards(brief.facts) };
  for (const field of READ_FIELDS) {
    const proposed = proposals?.[field] ?? [];
    let entries = [...(processor[field] ?? []), ...(proposed.length > 0 ? proposed : READERS[field](lines))];
    if (field === 'countries')
      entries = entries
        .filter(({ text }) => !isAmong(text, brief.home))
        .map((entry) => ({ ...entry, text: countryName(entry.text) }));
    const drafted = fieldOf(entries);
    draft[field] = drafted && { ...drafted, isProposed: proposed.length > 0 };
  }
  return draft;
}

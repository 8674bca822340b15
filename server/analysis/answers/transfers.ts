import type { TransferTool } from '#contract/findings';
import { isAmong } from '#contract/rules/countries';
import { has } from '../structure/cue';
import { TERM_LANGUAGES } from '../terms/languages/term-languages';
import { findPlaces } from '../terms/values/places';
import type { Draft } from './brief';
import { HOLDS_DATA, NO_LOCATION } from './cues';
import { cite, citeEach, citeFinding, type Answerer, type Dossier } from './dossier';
import { subprocessorEntries } from './subprocessors';

const EEA = ['EU', 'ISL', 'LIE', 'NOR'];
/** Adequacy may cover these, and a contract cannot show that. So the list only keeps Proviso silent. */
const MAY_BE_ADEQUATE = [...EEA, ...'AND ARG BRA CAN CHE FRO GBR GGY GIB IMN ISR JEY JPN KOR NZL URY'.split(' ')];
const INCOMPLETE = 'These are the places that the documents name. Sub-processors listed elsewhere may add more.';

/** "EEA" and a bare "US" name places here, though not where a governing law is sought. */
const spelledOut = (text: string): string =>
  text.replace(/\bEEA\b|European Economic Area/g, 'European Union').replace(/\bUS\b/g, 'USA');

function countriesIn(text: string, isEntry: boolean): string[] {
  const plain = spelledOut(text);
  const places = findPlaces(plain, TERM_LANGUAGES.en.words).filter(
    ({ end }) =>
      !/^[\s-]*(?:GDPR|law|data priv|data prot|SCC|standard|addendum|IDTA|DPF|U\.?S|Ltd|Limited|Inc)/i.test(
        plain.slice(end),
      ),
  );
  const first = isEntry
    ? 0
    : places.findIndex(({ start }) => /\b(?:in|to|within)\s(?:\p{Ll}+\s){0,2}$/u.test(plain.slice(0, start)));
  return first < 0 ? [] : places.slice(first).map(({ country }) => country);
}

export function locations({ lines }: Dossier): (Draft & { answer: string[] }) | undefined {
  const stated = lines.filter(
    ({ kind, plain, text }) =>
      kind === 'body' && has(plain, HOLDS_DATA) && !has(plain, NO_LOCATION) && countriesIn(text, false).length > 0,
  );
  const entries = subprocessorEntries(lines).filter(
    ({ text, plain }) => countriesIn(text, true).length > 0 && !has(plain, 'planned'),
  );
  const answer = new Set([
    ...stated.flatMap(({ text }) => countriesIn(text, false)),
    ...entries.flatMap(({ text }) => countriesIn(text, true)),
  ]);
  if (answer.size === 0) return undefined;
  return { answer: [...answer], sources: [...citeEach(stated), ...cite(...entries)], notice: INCOMPLETE };
}

export const destinations: Answerer = (dossier) => {
  const draft = locations(dossier);
  if (!draft || !dossier.regime) return undefined;
  const home = { eu: EEA, uk: ['GBR'] }[dossier.regime] ?? [];
  const answer = draft.answer.filter((country) => !isAmong(country, home));
  return answer.length > 0 ? { ...draft, answer } : undefined;
};

function optionsFor({ tool, modules }: TransferTool, { regime, isProcessor }: Dossier): string[] {
  if (tool === 'scc_2021')
    return modules.filter((module) => module === (isProcessor ? 3 : 2)).map((module) => `scc_module_${module}`);
  return tool === 'bcr' || (regime !== 'eu' && (tool === 'uk_addendum' || tool === 'uk_idta')) ? [tool] : [];
}

function citeTools(dossier: Dossier, tools: TransferTool[]): Draft['sources'] {
  return citeFinding(
    dossier,
    'transfer_tools',
    tools.flatMap(({ evidence }) => evidence.slice(0, 1)),
  );
}

export const transferTools: Answerer = (dossier) => {
  const tools =
    dossier.dpa?.findings.dpa_info.transfer_tools.filter((tool) => optionsFor(tool, dossier).length > 0) ?? [];
  const answer = [...new Set(tools.flatMap((tool) => optionsFor(tool, dossier)))];
  return answer.length > 0 ? { answer, sources: citeTools(dossier, tools) } : undefined;
};

export const transferBasis: Answerer = (dossier) => {
  const { destination, regime } = dossier;
  if (!destination || isAmong(destination, MAY_BE_ADEQUATE)) return undefined;
  const tools = dossier.dpa?.findings.dpa_info.transfer_tools ?? [];
  // Whether the recipient's certification is current decides this, and no contract shows that.
  if (destination === 'USA' && tools.some(({ tool }) => tool === 'dpf')) return undefined;
  const [eu, uk] = [
    ['scc_2021', 'bcr'],
    ['uk_addendum', 'uk_idta', 'bcr'],
  ].map((ids) => tools.filter(({ tool }) => ids.includes(tool)));
  const needed = { eu: [eu], uk: [uk] }[regime ?? ''] ?? [eu, uk];
  if (!needed.every((found) => found?.length)) return undefined;
  return {
    answer: 'safeguards',
    sources: citeTools(
      dossier,
      needed.flatMap((found) => found ?? []),
    ),
  };
};

import type { TransferTool } from '#contract/findings';
import { isAmong } from '#contract/rules/countries';
import type { Draft } from './brief';
import { cite, citeEach, citeFinding, type Answerer, type Dossier, type Line } from './dossier';
import { placesOfProcessing } from './places';

const EEA = ['EU', 'ISL', 'LIE', 'NOR'];
/** Adequacy may cover these, and a contract cannot show that. So the list only keeps Proviso silent. */
const MAY_BE_ADEQUATE = [...EEA, ...'AND ARG BRA CAN CHE FRO GBR GGY GIB IMN ISR JEY JPN KOR NZL URY'.split(' ')];
const INCOMPLETE = 'These are the places that the documents name. Sub-processors listed elsewhere may add more.';

export function locations({ lines }: Dossier): (Draft & { answer: string[] }) | undefined {
  const places = placesOfProcessing(lines);
  const answer = [...new Set(places.flatMap(({ countries }) => countries))];
  if (answer.length === 0) return undefined;
  const those = (isEntry: boolean): Line[] =>
    places.filter((place) => place.isEntry === isEntry).map(({ line }) => line);
  return { answer, sources: [...citeEach(those(false)), ...cite(...those(true))], notice: INCOMPLETE };
}

/** The countries to which nothing counts as transferred. Under both laws there are none. */
export const homeOf = (regime: string): string[] => ({ eu: EEA, uk: ['GBR'] })[regime] ?? [];

export const destinations: Answerer = (dossier) => {
  const draft = locations(dossier);
  if (!draft || !dossier.regime) return undefined;
  const home = homeOf(dossier.regime);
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

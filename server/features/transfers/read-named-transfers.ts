import { fold } from '#contract/rules/fold';
import type { Tool } from '#contract/rules/transfers';
import type { NamedTransfer } from '#server/platform/database/tables/ropa';
import { countriesIn, readDestinations, statementsIn } from './read-destinations';

const SCC =
  /\b(?:sccs?|cct|standard (?:contractual|data protection) clauses|model clauses|clauses contractuelles types|standardvertragsklauseln)\b/;
const SIGNS: [Tool, RegExp][] = [
  ['dpf', /\bdpf\b|data privacy framework|data bridge/],
  ['adequacy', /\badequa(?:cy|tion|te (?:country|level))|^adequate?\W*$|angemessenheit/],
  ['bcr', /\bbcrs?\b|binding corporate rules|regles d.entreprise contraignantes/],
  ['uk_idta', /\bidta\b|international data transfer agreement/],
  ['derogation', /derogation|\bart(?:icle|\.)? ?49\b/],
  ['privacy_shield', /privacy shield/],
  ['safe_harbor', /safe harbou?r/],
];
const US_SCHEMES: Tool[] = ['dpf', 'privacy_shield', 'safe_harbor'];
/** A tool that is denied, or only hoped for, covers nothing. */
const NOT_IN_PLACE =
  /\b(?:no|not|without|pending|planned|unsigned|expired|to be|tb[cd]|inadequate|keine?|ohne|geplant|sans|pas|aucune?)\b|\?/;

function sccIn(statement: string): Tool {
  if (/2021\/915/.test(statement)) return 'scc_article_28';
  if (/\b(?:2001\/497|2004\/915|2010\/87|(?:2001|2004|2010|old) sccs?|before 2021|repealed)\b|\(2010\)/.test(statement))
    return 'scc_old';
  const module = /\bmodule? ?(?:([1-4])|(one|two|three|four))\b/.exec(statement);
  const number = Number(module?.[1] ?? ['one', 'two', 'three', 'four'].indexOf(module?.[2] ?? '') + 1);
  return (['scc', 'scc_module_1', 'scc_module_2', 'scc_module_3', 'scc_module_4'] as const)[number] ?? 'scc';
}

function toolsIn(statement: string): Tool[] {
  const named = SIGNS.filter(([, sign]) => sign.test(statement)).map(([tool]) => tool);
  return SCC.test(statement) ? [...named, sccIn(statement)] : named;
}

const isVoid = (tool: Tool): boolean => ['privacy_shield', 'safe_harbor', 'scc_old', 'scc_article_28'].includes(tool);

/** The fittest first. A transfer has room for two, and the IDTA may be the only one that covers data from the UK. */
function bestTools(named: Tool[], destination: string): Tool[] {
  const isUnfit = (tool: Tool): boolean => isVoid(tool) || tool === (destination === 'USA' ? 'adequacy' : 'dpf');
  const tools = [...new Set(named)].toSorted((a, b) => Number(isUnfit(a)) - Number(isUnfit(b)));
  return tools.indexOf('uk_idta') > 1 ? [...tools.slice(0, 1), 'uk_idta'] : tools;
}

/** "EU" and "UK" are parts of these names, and no destinations. */
const IN_A_NAME =
  /\b(?:EU|UK|Swiss)(?:[-–‑ ]U\.?S\.?A?)?(?= (?:SCC|standard|addendum|IDTA|extension|inter|data|DPF|privacy|safe))/gi;

const countriesOf = (text: string): string[] =>
  countriesIn(text.replace(IN_A_NAME, '')).filter((country) => country !== 'EU');

/** "DPF for the US, SCCs for India" says two things, where "US, India: SCCs" says one. */
function clausesOf(statement: string): string[] {
  const clauses = statement.split(/,(?![^(]*\))/);
  const withTool = clauses.filter((clause) => toolsIn(fold(clause)).length > 0);
  const isEachItsOwn =
    withTool.every((clause) => countriesOf(clause).length > 0) && (withTool.length > 1 || withTool[0] === clauses[0]);
  return isEachItsOwn ? clauses : [statement];
}

/** A clause that names countries is about those, and one that names none is about all. */
function clausesIn(text: string): { about: string[]; folded: string }[] {
  return statementsIn(text)
    .flatMap(clausesOf)
    .map((clause) => ({ about: countriesOf(clause), folded: fold(clause).trim() }))
    .filter(({ folded }) => !NOT_IN_PLACE.test(folded));
}

/** The transfers that a record's free text describes: one for each destination, with the tools said to cover it. */
export function readNamedTransfers({
  countries,
  safeguards,
}: Record<'countries' | 'safeguards', string>): NamedTransfer[] {
  const destinations = readDestinations(countries);
  if (destinations.length === 0) return [];
  const clauses = clausesIn(`${safeguards}\n${countries}`);
  return destinations.map((destination) => {
    const said = clauses
      .filter(({ about }) => about.length === 0 || about.includes(destination))
      .map(({ folded }) => folded);
    // Beside the United States, a scheme that exists only there is not meant for the other countries.
    const isMeant = (named: Tool): boolean =>
      destination === 'USA' || !destinations.includes('USA') || !US_SCHEMES.includes(named);
    const [tool = '', fallback = ''] = bestTools(said.flatMap(toolsIn).filter(isMeant), destination);
    const says = (sign: RegExp): boolean => said.some((statement) => sign.test(statement));
    return {
      destination,
      tool,
      fallback,
      uk_addendum: says(/\b(?:uk|transfer) addendum/),
      uk_extension: says(/uk extension|data bridge/),
    };
  });
}

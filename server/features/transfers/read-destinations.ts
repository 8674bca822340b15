import { fold } from '#contract/rules/fold';
import { isNone } from '#contract/rules/ropa';
import { DESTINATIONS, destinationName, UNKNOWN_DESTINATION } from '#contract/rules/transfers';
import { TERM_LANGUAGES } from '#server/analysis/terms/languages/term-languages';
import { findPlaces } from '#server/analysis/terms/values/places';
import { readCountry } from '#server/features/imports/values/places';

const SEPARATOR = /[\n,;/|:+]|\s[-–—&]\s|\s(?:and|or|et|und)\s/;
const EEA = /\b(?:eea|eu|ue|eee|ewr|european (?:economic area|union))\b/i;
/** Says that data goes abroad, which the countries beside it may spell out. */
const ABROAD =
  /\b(?:outside|non|hors|au(?:ss|ß)erhalb)(?:[- ](?:of|the|de|der))*(?:[- ](?:l['’])?(?:eea|eu|ue|uk|united kingdom))?\b|third countr|pays tiers|drittl/i;
/** Says more than any country beside it does. */
const BEYOND =
  /\b(?:world ?wide|global(?:ly)?|various|other (?:third )?countries|asia|apac|africa|americas|latam|middle east|emea|monde|weltweit)\b/i;
const DENIALS = [
  /^(?:no|non|none|nein|keine|aucune?|neant|n\/a|nil)?\W*$/,
  /^(?:no|not|keine?|aucune?|pas)\s.*(?:transfer|ubermittl|third countr|outside|applicable)/,
  /\b(?:not|never|nicht) (?:be )?(?:transferred|sent|leaves?)\b/,
];
const DOUBT = /\b(?:yet|known|sure|checked|except|apart|other than|but|sauf|ausser|tool|mechanism|safeguards?)\b/;

/** The longest first. Several hold a separator, or another country's name, as "Papua New Guinea" does. */
const LONG_NAMES = DESTINATIONS.map((code) => ({ code, name: destinationName(code) }))
  .filter(({ name }) => /[ -]/.test(name))
  .toSorted((a, b) => b.name.length - a.name.length);

function takeLongNames(text: string): { codes: string[]; rest: string } {
  const codes: string[] = [];
  let rest = text;
  for (const { code, name } of LONG_NAMES) {
    if (!rest.includes(name)) continue;
    codes.push(code);
    rest = rest.replaceAll(name, ',');
  }
  return { codes, rest };
}

function countryNamedBy(part: string): string | undefined {
  if (fold(part) === 'kosovo') return 'XKX';
  // "it" and "no" are words, unless they are written as codes.
  const isWord = /^\p{L}\p{Ll}{1,2}$/u.test(part) && !/^(?:usa?|uk)$/i.test(part);
  const read = isWord ? undefined : readCountry(part);
  return read?.isWhole ? read.country : undefined;
}

/** The countries that a text names, as a list or in a sentence. */
export function countriesIn(text: string): string[] {
  const { codes, rest } = takeLongNames(text);
  const parts = rest
    .replace(/\([^()]*\)/g, '')
    .split(SEPARATOR)
    .map((part) => part.replace(/^[\s•*-]+|[\s.]+$/g, ''))
    .filter(Boolean);
  // "CA" is Canada in a list of countries, but not in an address.
  const isList = parts.every(countryNamedBy);
  const listed = parts.filter((part) => isList || part.length > 2).flatMap((part) => countryNamedBy(part) ?? []);
  const inProse = Object.values(TERM_LANGUAGES).flatMap(({ words }) =>
    findPlaces(rest, words).map(({ country }) => country),
  );
  return [...new Set([...codes, ...listed, ...inProse, ...(/\bU\.?S\.?A?\b/.test(rest) ? ['USA'] : [])])];
}

export function statementsIn(text: string): string[] {
  return text.split(/[\n;]|(?<=\p{L}{3})\.\s(?=\p{Lu})/u);
}

function isDenial(statement: string): boolean {
  const folded = fold(statement).trim();
  return DENIALS.some((denial) => denial.test(folded)) && !DOUBT.test(folded) && /^\P{L}*$|[a-z]/u.test(folded);
}

/**
 * The destinations in the free text of `countries`. Text that denies nothing, and yet names no country or more than
 * countries, gives the unknown destination: a transfer must not escape by being described loosely.
 */
export function readDestinations(text: string): string[] {
  const said = statementsIn(text).filter((statement) => !isNone(statement) && !isDenial(statement));
  if (said.length === 0) return [];
  const whole = said.join('\n');
  const countries = [...new Set(said.flatMap((statement) => countriesIn(statement.replace(ABROAD, ','))))];
  const namesNone = ABROAD.test(whole)
    ? countries.every((country) => country === 'EU')
    : countries.length === 0 && !EEA.test(whole);
  const isLoose = namesNone || BEYOND.test(takeLongNames(whole).rest);
  return [...new Set([...countries, ...(isLoose ? [UNKNOWN_DESTINATION] : [])])];
}

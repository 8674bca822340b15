import { fold } from '#contract/rules/fold';
import { isNone } from '#contract/rules/ropa';
import { DESTINATIONS, destinationName, UNKNOWN_DESTINATION } from '#contract/rules/transfers';
import { TERM_LANGUAGES } from '#server/analysis/terms/languages/term-languages';
import { findPlaces } from '#server/analysis/terms/values/places';
import { readCountry } from '#server/features/imports/values/places';

const SEPARATOR = /[\n,;/|()[\]:+]|\s[-–—&]\s|\s(?:and|or|et|und)\s/;
const EEA = /\b(?:eea|eu|ue|eee|ewr|european (?:economic area|union))\b/;
/** More than a country, and more than the EEA. */
const VAGUE =
  /\b(?:world ?wide|global(?:ly)?|various|other countries|third countries|outside|non[- ]?e(?:u|ea)|asia|apac|africa|americas|latam|middle east|emea|monde|hors|pays tiers|weltweit|ausserhalb|drittl\w+)\b/;
const DENIAL =
  /^(?:no|non|none|not|nil|n\/a|never|nein|keine?|aucune?|pas|neant)(?![\w-])|\b(?:not|never|nicht) (?:be )?(?:transferred|sent|leave)|^\W*$/;
const DOUBT = /\b(?:yet|known|sure|checked|except|apart|other than|but|sauf|ausser)\b/;

function countriesInPart(part: string): string[] {
  const other = DESTINATIONS.find((code) => fold(destinationName(code)) === fold(part));
  if (other) return [other];
  // "IT", "HR" and "AND" are countries only where they are written as codes, alone.
  const isWord = /^[a-z]{2,3}$/.test(part) && !['us', 'usa', 'uk'].includes(part);
  const read = isWord ? undefined : readCountry(part);
  return read?.isWhole ? [read.country] : [];
}

/** The countries that a text names, as a list or in a sentence. */
export function countriesIn(text: string): string[] {
  const listed = text.split(SEPARATOR).flatMap((part) => countriesInPart(part.replace(/^[\s•*-]+|[\s.]+$/g, '')));
  const inProse = Object.values(TERM_LANGUAGES).flatMap(({ words }) =>
    findPlaces(text, words).map(({ country }) => country),
  );
  return [...new Set([...listed, ...inProse, ...(/\bU\.?S\.?A?\b/.test(text) ? ['USA'] : [])])];
}

/**
 * The destinations in the free text of `countries`. Text that denies nothing, and yet names no country or more than
 * countries, gives the unknown destination: a transfer must not escape by being described loosely.
 */
export function readDestinations(text: string): string[] {
  if (isNone(text)) return [];
  const statements = text.split(/[\n;]|(?<=\p{Ll}{2})\.\s/u).filter((statement) => {
    const folded = fold(statement).trim();
    return !DENIAL.test(folded) || DOUBT.test(folded);
  });
  const [said, folded] = [statements.join('\n'), fold(statements.join('\n'))];
  const countries = countriesIn(said);
  const isAbroad = countries.some((country) => country !== 'EU');
  const isLoose = VAGUE.test(folded)
    ? !isAbroad || !/\b(?:outside|third|non|hors|tiers|ausserhalb|drittl)/.test(folded)
    : said !== '' && countries.length === 0 && !EEA.test(folded);
  return [...new Set([...countries, ...(isLoose ? [UNKNOWN_DESTINATION] : [])])];
}

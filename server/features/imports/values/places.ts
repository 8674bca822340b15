import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { fold } from '#contract/rules/fold';
import { TERM_LANGUAGES } from '#server/analysis/terms/languages/term-languages';
import { findPlaces } from '#server/analysis/terms/values/places';

const LONGEST_PLACE = 80;
const ALIASES = { USA: 'United States of America', CZE: 'Czech Republic', EU: 'UE' };
const twoLetterNames = new Intl.DisplayNames('en', { type: 'region' });

export const placeKey = (name: string): string => fold(name).replace(/^the | and |\P{L}/gu, '');

let countries: Map<string, string> | undefined;

function countryNamed(name: string): string | undefined {
  countries ??= new Map(
    [
      ...COUNTRY_CODES.flatMap((code) =>
        Object.keys(TERM_LANGUAGES).map((language) => [code, countryName(code, language)]),
      ),
      ...COUNTRY_CODES.map((code) => [code, code]),
      ...Object.entries(ALIASES),
    ].map(([code = '', known = '']) => [placeKey(known), code]),
  );
  const key = placeKey(name);
  return (
    countries.get(key) ??
    (/^[a-z]{2}$/.test(key) ? countries.get(placeKey(twoLetterNames.of(key.toUpperCase()) ?? '')) : undefined)
  );
}

/** `isWhole` is false where the text says more than the country, as "Dublin, Ireland" does. Two countries are none. */
export function readCountry(text: string): { country: string; isWhole: boolean } | undefined {
  if (text.length > LONGEST_PLACE) return undefined;
  const named = countryNamed(text);
  if (named) return { country: named, isWhole: true };
  const places = Object.values(TERM_LANGUAGES).flatMap(({ words }) => findPlaces(text, words));
  // The gazetteer reads prose, where "US" is more often a word than a country.
  const [country, second] = new Set([...places.map((place) => place.country), ...(/\bUS\b/.test(text) ? ['USA'] : [])]);
  return country && !second ? { country, isWhole: false } : undefined;
}

import type { Span } from '#contract/document';
import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { CITIES, REGIONS } from './gazetteer';
import { perLanguage, tokenise, type Words } from './words';

export interface FoundPlace extends Span {
  country: string;
  region: string | null;
}

type Named = Omit<FoundPlace, keyof Span>;

/** In words, as in "United Kingdom of Great Britain and Northern Ireland". */
const LONGEST_NAME = 8;
/** How far apart the parts of one place may stand, as in "Delaware, in the United States". */
const SAME_PLACE = 24;
const GEORGIA_IN_AMERICA = /state\s+of\s+georgia|atlanta|county|united\s+states|\bU\.?S\.?A?\b/i;

const keyOf = (name: string): string =>
  tokenise(name)
    .map(({ word }) => word)
    .filter((word) => word !== 'and')
    .join(' ');

const placesByName = perLanguage((words) => {
  const names = [
    ...COUNTRY_CODES.map((code) => [code, countryName(code, words.code)] as const),
    ...Object.entries(REGIONS).flatMap(([code, list]) =>
      list.split('|').map((region) => [`${code}/${region}`, region] as const),
    ),
    ...[CITIES, words.places].flatMap((table) => Object.entries(table)),
  ];
  return new Map<string, Named>(
    names.flatMap(([place, list]) => {
      const [country = '', region = null] = place.split('/');
      return list.split('|').map((name) => [keyOf(name), { country, region }]);
    }),
  );
});

/** Every country or region that a text names, by its name, an adjective or a city, in order. */
export function findPlaces(text: string, words: Words): FoundPlace[] {
  const places: FoundPlace[] = [];
  for (const found of findNames(text, placesByName(words))) {
    const isAmerican = found.country === 'GEO' && GEORGIA_IN_AMERICA.test(around(text, found));
    const place = isAmerican ? { ...found, country: 'USA', region: 'Georgia' } : found;
    const previous = places.at(-1);
    if (previous && isOnePlace(text, previous, place)) {
      previous.region ??= place.region;
      previous.end = place.end;
    } else places.push(place);
  }
  return places;
}

function isOnePlace(text: string, first: FoundPlace, second: FoundPlace): boolean {
  if (first.country !== second.country || second.start - first.end > SAME_PLACE) return false;
  return !first.region !== !second.region || tokenise(text.slice(first.end, second.start)).length <= 1;
}

function around(text: string, { start, end }: Span): string {
  return text.slice(Math.max(0, start - SAME_PLACE), end + SAME_PLACE);
}

/** The longest name wins, so that New Mexico is not Mexico, nor Northern Ireland Ireland. */
function* findNames(text: string, places: Map<string, Named>): Generator<FoundPlace> {
  const tokens = tokenise(text).filter(({ word }) => word !== 'and');
  let readUpTo = 0;
  for (const [index, { start }] of tokens.entries()) {
    if (start < readUpTo) continue;
    let name = '';
    let longest: FoundPlace | undefined;
    for (const { word, end } of tokens.slice(index, index + LONGEST_NAME)) {
      name = name ? `${name} ${word}` : word;
      const place = places.get(name);
      if (place) longest = { ...place, start, end };
    }
    if (!longest) continue;
    readUpTo = longest.end;
    yield longest;
  }
}

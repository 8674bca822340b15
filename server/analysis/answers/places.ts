import { has } from '../structure/cue';
import type { Language } from '../structure/grammar';
import { plainForm } from '../structure/words';
import { TERM_LANGUAGES } from '../terms/languages/term-languages';
import { findPlaces } from '../terms/values/places';
import { HOLDS_DATA, NO_LOCATION } from './cues';
import type { Line } from './dossier';
import { fieldsCalled } from './fields';
import { LABELS } from './labels';
import { subprocessorEntries } from './subprocessors';

const NAMES_A_LAW_OR_FIRM =
  /^[\s-]*(?:GDPR|law|data priv|data prot|SCC|standard|addendum|IDTA|DPF|U\.?S|Ltd|Limited|Inc)/i;
const LEADS_TO_PLACE = /(?:^|\s)(?:in|to|within|en|au|aux|dans|nach|naar|binnen|innerhalb)\s(?:\p{Ll}+[\s’']){0,2}$/u;

/** "EEA" and a bare "US" name places here, though not where a governing law is sought. */
const spelledOut = (text: string): string =>
  text.replace(/\b(?:EEA|EEE|EWR|EER)\b|European Economic Area/g, 'EU').replace(/\bUS\b/g, 'USA');

/** In a sentence, only from the first place that something is in or goes to. */
export function countriesIn(text: string, language: Language, isEntry: boolean): string[] {
  const plain = spelledOut(text);
  const places = findPlaces(plain, TERM_LANGUAGES[language].words).filter(
    ({ end }) => !NAMES_A_LAW_OR_FIRM.test(plain.slice(end)),
  );
  const first = isEntry ? 0 : places.findIndex(({ start }) => LEADS_TO_PLACE.test(plain.slice(0, start)));
  return first < 0 ? [] : places.slice(first).map(({ country }) => country);
}

interface Placing {
  line: Line;
  countries: string[];
  /** In a list of sub-processors or places, and not in a sentence. */
  isEntry: boolean;
}

/** Where the documents say that the data is kept or sent. */
export function placesOfProcessing(lines: Line[]): Placing[] {
  const placing = (line: Line, isEntry: boolean, text = line.text): Placing => ({
    line,
    isEntry,
    countries: line.isBlank ? [] : countriesIn(text, line.language, isEntry),
  });
  const stated = lines
    .filter(({ kind, plain }) => kind === 'body' && has(plain, HOLDS_DATA) && !has(plain, NO_LOCATION))
    .map((line) => placing(line, false));
  const labelled = fieldsCalled(lines, LABELS.places)
    .flatMap(({ pieces }) => pieces)
    .filter(({ text }) => !has(plainForm(text), NO_LOCATION))
    .map(({ line, text }) => placing(line, true, text));
  const listed = subprocessorEntries(lines)
    .filter(({ plain }) => !has(plain, 'planned'))
    .map((line) => placing(line, true));
  return [...stated, ...labelled, ...listed].filter(({ countries }) => countries.length > 0);
}

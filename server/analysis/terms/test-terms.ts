import type { InsightFinding } from '#contract/findings';
import { formatPeriod } from '#contract/rules/finding-words';
import type { Language } from '../structure/grammar';
import { outline } from '../structure/outline';
import { documentOf } from '../structure/test-document';
import { readTerms } from './read-terms';

/** Enough of a language for it to be recognised, and nothing that any term is read from. */
const CLOSINGS: Record<Language, string> = {
  en: 'The headings are for the ease of the reader and shall not affect the sense of any of the words that follow.',
  de: 'Die Überschriften sind nur für die Übersicht da und werden nicht zu der Auslegung des Textes herangezogen.',
  fr: 'Les titres des articles sont donnés pour la lecture et ne sont pas une aide dans le sens des mots qui suivent.',
  es: 'Los títulos se dan para la lectura y no cambian el sentido de las palabras que los siguen con su texto.',
  nl: 'De koppen zijn voor het gemak van de lezer en zijn niet van invloed op de uitleg van een van deze woorden.',
};

/** The terms of a short contract, for tests. The text is written as for `documentOf`. */
export function termsOf(language: Language, text: string): ReturnType<typeof readTerms> {
  return readTerms(outline(documentOf(`${text}\n# *\n${CLOSINGS[language]}`), null));
}

/** An insight in a word: "no", "yes" or its period, then its tags. */
export function verdict({ value, time_period, tags }: InsightFinding): string {
  const answer = value ? 'yes' : 'no';
  return [time_period ? formatPeriod(time_period) : answer, ...tags].join(', ');
}

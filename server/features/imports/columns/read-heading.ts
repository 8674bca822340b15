import { fold } from '#contract/rules/fold';
import { PHRASES, VOCABULARY, type Meaning } from './vocabulary';

export interface Heading {
  /** The heading in lower case, as single words. */
  words: string;
  meanings: Set<Meaning>;
  /** Words of no known meaning, such as "billing" in "Billing email". */
  others: string[];
}

const MEANINGS = new Map(
  Object.entries(VOCABULARY).flatMap(([meaning, words]) =>
    words.split(/\s+/).map((word) => [word, meaning as Meaning]),
  ),
);
const LONGEST_HEADING = 120;
const SHORTEST_PART = 3;

/** Text without case, accents or punctuation, and with each known phrase as one word. */
export function plainWords(text: string): string {
  const words = fold(text.slice(0, LONGEST_HEADING)).replace(/[^\p{L}\d]+/gu, ' ');
  return PHRASES.reduce((result, [phrase, word]) => result.replace(phrase, word), words.trim());
}

function meaningOf(word: string): Meaning | undefined {
  const stems = word.length > SHORTEST_PART ? ['s', 'es', 'n', 'en', 'r'].filter((end) => word.endsWith(end)) : [];
  return MEANINGS.get(word) ?? stems.map((end) => MEANINGS.get(word.slice(0, -end.length))).find(Boolean);
}

function meaningsOf(word: string): Meaning[] {
  const whole = meaningOf(word);
  if (whole) return [whole];
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const [head, tail] = [meaningOf(word.slice(0, cut)), meaningOf(word.slice(cut))];
    if (head && tail) return [head, tail];
  }
  return [];
}

/** What follows in brackets or on another line explains a heading, and is no part of it. */
export function readHeading(text: string): Heading {
  const label = text.slice(0, LONGEST_HEADING).replace(/(?<=\S)\s*(?:\([^)]*\)?|\n.{25}[^]*)/g, ' ');
  const words = plainWords(label.replace(/(\p{Ll})(?=\p{Lu}\p{Ll})|(\p{L})(?=\d)/gu, '$1$2 '));
  const heading: Heading = { words, meanings: new Set(), others: [] };
  for (const word of words.split(' ').filter(Boolean)) {
    const meanings = meaningsOf(word);
    if (meanings.length === 0) heading.others.push(word);
    for (const meaning of meanings) if (meaning !== 'filler') heading.meanings.add(meaning);
  }
  return heading;
}

export const says = (heading: Heading, ...meanings: Meaning[]): boolean =>
  meanings.some((meaning) => heading.meanings.has(meaning));

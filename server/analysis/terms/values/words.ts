import type { Period } from '#contract/findings';
import { fold } from '#contract/rules/fold';

/** How a language writes numbers, periods, dates and places. Lists are parted by `|`; case and accents do not matter. */
export interface Words {
  code: string;
  /** The parts from which numbers are built, whether written apart or as one word. A joining word is worth 0. */
  numbers: Record<string, number>;
  /** Words that mean "one" only in a limit such as "within a month". */
  article?: { words: string; after: string };
  units: Record<Period['unit'], string>;
  /** Words beside a unit that make days business days, and those that change nothing. */
  business: string;
  calendar: string;
  /** January to December, each with its short forms. */
  months: string[];
  /** Whether 03/04/2024 can only be the third of April. */
  dayFirst: boolean;
  /** Adjectives, cities and other names, by alpha-3 code or `code/region`. `Intl` supplies the countries' own names. */
  places: Record<string, string>;
}

export interface Token {
  /** In lower case, without accents. */
  word: string;
  start: number;
  end: number;
}

export function tokenise(text: string): Token[] {
  return Array.from(text.matchAll(/\d+(?:[.,]\d+)*|\p{L}[\p{L}\p{M}]*/gu), ({ 0: word, index }) => ({
    word: /^[\w.,]+$/.test(word) ? word.toLowerCase() : fold(word),
    start: index,
    end: index + word.length,
  }));
}

export function listed(list: string): string[] {
  return fold(list).split('|');
}

/** Builds a language's look-up table when it is first needed, so that start-up pays for no other language. */
export function perLanguage<Table>(build: (words: Words) => Table): (words: Words) => Table {
  const tables = new Map<Words, Table>();
  return (words) => {
    const table = tables.get(words) ?? build(words);
    tables.set(words, table);
    return table;
  };
}

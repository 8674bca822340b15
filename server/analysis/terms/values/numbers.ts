import { fold } from '#contract/rules/fold';
import { perLanguage, type Words } from './words';

const HUNDRED = 100;

const numberParts = perLanguage((words) => {
  const values = new Map(Object.entries(words.numbers).map(([part, value]) => [fold(part), value]));
  const longestFirst = [...values.keys()].sort((a, b) => b.length - a.length);
  return { values, pattern: new RegExp(longestFirst.join('|'), 'gy') };
});

/** The value of a number in words, folded and without spaces, such as "fortyeight" or "achtundvierzig". */
export function spelledNumber(spelling: string, words: Words): number | null {
  const { values, pattern } = numberParts(words);
  const parts = spelling.match(pattern) ?? [];
  if (parts.join('') !== spelling) return null;
  return parts
    .map((part) => values.get(part) ?? 0)
    .reduce((sum, value) => (value === HUNDRED ? Math.max(sum, 1) * HUNDRED : sum + value), 0);
}

/** The value of "48", "1.5", "1,5" or "1,095". */
export function writtenNumber(digits: string): number | null {
  if (/^[1-9][.,]\d{3}$/.test(digits)) return Number(digits.replace(/[.,]/, ''));
  return /^\d{1,4}(?:[.,]5)?$/.test(digits) ? Number(digits.replace(',', '.')) : null;
}

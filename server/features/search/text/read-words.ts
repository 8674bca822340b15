import type { Span } from '#contract/document';
import { termOf } from './term-of';

export interface Word extends Span {
  term: string;
}

export interface Words {
  /** In reading order, which phrases follow. */
  words: Word[];
  /** Other ways to read some of them: "back-up" is also "backup". */
  readings: Word[];
}

/** Scripts that put no space between words. Each character counts as a word, so that any run of them is a phrase. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const LETTERS = String.raw`(?:[a-zA-Z]+|(?![\0-\x7f${UNSPACED}])[\p{L}\p{M}\u00ad]){1,200}`;
const WORD = new RegExp(String.raw`${LETTERS}(?:['’][sS](?!\p{L}))?|\p{N}+|(?=\p{L})[${UNSPACED}]\p{M}*`, 'gu');
const POSSESSIVE = /['’]s$/i;

const HYPHEN = /^[-‐‑]$/;
const BROKEN_LINE = /^[-‐]\s$/;
const CONJUNCTION = /^(?:and|or|to|und|oder|bzw|sowie|en|of|et|ou)$/;
const ARTICLE = new Set(['art', 'artikel', 'artículo'].map(termOf));
const NUMBER_FOLLOWS = /^\.? ?\d/;

const isLetters = (text: string, { start }: Span): boolean => /[\p{Lu}\p{Ll}]/u.test(text.charAt(start));

function wordAt(text: string, start: number, end: number): Word {
  const written = text.slice(start, end);
  const mayBePossessive = end - start > 2 && "'’".includes(text.charAt(end - 2));
  return { start, end, term: termOf(mayBePossessive ? written.replace(POSSESSIVE, '') : written) };
}

/** Whether two neighbours are one word: always, at the end of a line, or only in another reading. */
function jointOf(text: string, before: Word, word: Word): 'prefix' | 'broken' | 'compound' | undefined {
  const isSub = before.term === 'sub';
  if (word.start - before.end > 2 || (!isSub && text[before.end] === ' ')) return undefined;
  const gap = text.slice(before.end, word.start);
  if (!/^[-‐‑ ]/.test(gap) || !isLetters(text, before) || !isLetters(text, word)) return undefined;
  if (HYPHEN.test(gap)) return isSub || before.term === 'e' || before.term === 'co' ? 'prefix' : 'compound';
  const written = text.slice(word.start, word.end);
  if (CONJUNCTION.test(written)) return undefined;
  if (isSub && (gap === ' ' || BROKEN_LINE.test(gap))) return 'prefix';
  return BROKEN_LINE.test(gap) && /^\p{Ll}/u.test(written) ? 'broken' : undefined;
}

/** Cuts a page or a query into words. Letters and digits part, so "ISO27001" is "ISO 27001" and "28(3)" is "28 3". */
export function readWords(text: string): Words {
  const [words, readings]: [Word[], Word[]] = [[], []];
  for (const { 0: written, index } of text.matchAll(WORD)) {
    const word = wordAt(text, index, index + written.length);
    if (!word.term) continue;
    const before = words.at(-1);
    const joint = before && jointOf(text, before, word);
    if (joint) {
      const whole = wordAt(text, before.start, word.end);
      if (joint === 'compound') {
        words.push(word);
        readings.push(whole);
      } else {
        words[words.length - 1] = whole;
        if (joint === 'broken') readings.push(before, word);
      }
    } else if (ARTICLE.has(word.term) && NUMBER_FOLLOWS.test(text.slice(word.end, word.end + 3))) {
      words.push({ ...word, term: termOf('article') });
      readings.push(word);
    } else {
      words.push(word);
    }
  }
  return { words, readings };
}

/** No word has this term. It keeps a phrase from running on into the other readings, which are indexed last. */
const GAP = '0x';

export function indexTerms(text: string): string[] {
  const { words, readings } = readWords(text);
  return [...words.map(({ term }) => term), ...readings.flatMap(({ term }) => [GAP, term])];
}

import { fold } from '#contract/rules/fold';
import { CONTACT, GENERIC, NAME, TIERS, type Meaning } from './vocabulary';

/** Article 30's own wording of a heading runs to some 300 characters. */
const LONGEST_HEADING = 400;
const NUMBERING = /^(?:\(?\d{1,2}(?:\.\d{1,2})*[.):]?|\(?[a-z][.)]|[IVX]{1,4}\.)\s+/;
const CITATION =
  /\b(?:gem(?:ass)? |nach |under |per )?art(?:icle|ikel)? 3[02]\b(?: (?:abs|satz|s|lit|\d|[a-h]|ds ?gvo|gdpr|rgpd)\b)*/g;

const PATTERNS = TIERS.map((tier) =>
  Object.entries(tier).map(([meaning, list]) => {
    const patterns = list.split(/,\s+/).map((one) => (one.startsWith('*') ? one.slice(1) : `\\b${one}`));
    return { meaning: meaning as Meaning, pattern: new RegExp(patterns.join('|')) };
  }),
);

/** What Article 30 asks of each activity. Several of them together mark a register's headings. */
const CORE = new Set<Meaning | undefined>([
  'name',
  'purpose',
  'operations',
  'subjects',
  'data',
  'special',
  'recipients',
  'countries',
  'safeguards',
  'retention',
  'security',
  'basis',
]);
const PARTIES = new Set<Meaning | undefined>(['controller', 'counterparty', 'processor', 'dpo', 'representative']);

export const isCore = (meaning: Meaning | undefined): boolean => CORE.has(meaning);
export const isParty = (meaning: Meaning | undefined): boolean => PARTIES.has(meaning);

export const wordsOf = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

function earliest(words: string): Meaning | undefined {
  for (const tier of PATTERNS) {
    const found = tier
      .map(({ meaning, pattern }) => ({ meaning, at: words.search(pattern) }))
      .filter(({ at }) => at >= 0);
    if (found.length > 0) return found.reduce((best, one) => (one.at < best.at ? one : best)).meaning;
  }
  return undefined;
}

/** A heading without its number, or the explanation that follows in brackets or on another line. */
export function headOf(text: string): string {
  const bare = text.replace(NUMBERING, '').replace(/\((?:s|e|en|n|in)\)/g, '');
  return bare.replace(/(?<=\S)\s*(?:\([^)]*\)?|\n(?=\p{Lu}.* .* ).{25}[^]*)/gu, ' ').replace(/[\s:*]+$/, '');
}

export function meaningOf(text: string): Meaning | undefined {
  if (text === '#') return 'reference';
  const start = text.slice(0, LONGEST_HEADING);
  const head = headOf(start).replace(/(\p{Ll})(?=\p{Lu}\p{Ll})/gu, '$1 ');
  // "Activity / Tätigkeit" says one thing twice.
  const readings = [head, ...head.split(/\n| ?\/ ?| [-–] /, 2), start].map((one) =>
    wordsOf(one).replace(CITATION, '').trim(),
  );
  const meaning = [...new Set(readings)].reduce<Meaning | undefined>(
    (found, words) => found ?? earliest(words),
    undefined,
  );
  const whole = wordsOf(start);
  return meaning === 'basis' && /\b9\b/.test(whole) && !/\b6\b/.test(whole) ? 'condition' : meaning;
}

export const asksContact = (text: string): boolean => CONTACT.test(wordsOf(text)) && !NAME.test(wordsOf(text));

export const isGeneric = (text: string): boolean => GENERIC.test(wordsOf(headOf(text)));

/** Whether a cell could be a heading: a sentence that merely mentions "security" is not. */
export function isLabel(text: string): boolean {
  if (/\S@\S|:\/\//.test(text)) return false;
  const head = headOf(text);
  const isShort = head.split(/\s+/).length <= 6 && !/[.!]$|\d{2}/.test(head.replace(/\b3[02]\b|N[or]\.$/g, ''));
  return (isShort || /[:?]$/.test(text)) && meaningOf(text) !== undefined;
}

/** How many of Article 30's subjects the texts name. */
export const countCore = (texts: string[]): number => new Set(texts.map(meaningOf).filter(isCore)).size;

import type { Span } from '#contract/document';
import type { Period } from '#contract/findings';
import { spelledNumber, writtenNumber } from './numbers';
import { listed, perLanguage, tokenise, type Token, type Words } from './words';

export interface FoundPeriod extends Period, Span {
  /** Its words and digits disagree; the amount is the shorter. */
  conflict: boolean;
}

/** "One hundred and eighty-five (185)" is the longest way in which contracts write an amount. */
const LONGEST_AMOUNT = 7;
const HOURS = { hours: 1, days: 24, business_days: (24 * 7) / 5, weeks: 168, months: 730, years: 8760 };

const periodWords = perLanguage((words) => ({
  units: new Map(
    Object.entries(words.units).flatMap(([unit, list]) => listed(list).map((word) => [word, unit as Period['unit']])),
  ),
  business: new Set(listed(words.business)),
  qualifiers: new Set([...listed(words.business), ...listed(words.calendar)]),
  articles: new Set(listed(words.article?.words ?? '')),
  beforeArticle: new Set(listed(words.article?.after ?? '')),
}));

/** For comparing periods only: a stored period keeps its unit. */
export function inHours({ amount, unit }: Period): number {
  return amount * HOURS[unit];
}

/** Every fixed period in a text, in order. */
export function findPeriods(text: string, words: Words): FoundPeriod[] {
  const { units, business, qualifiers } = periodWords(words);
  const tokens = tokenise(text);
  return tokens.flatMap((token, index) => {
    const unit = units.get(token.word);
    if (!unit) return [];
    const before = joinedRun(text, tokens.slice(Math.max(0, index - LONGEST_AMOUNT - 2), index + 1)).slice(0, -1);
    const leading = before.splice(before.findLastIndex(({ word }) => !qualifiers.has(word)) + 1);
    const amount = readAmount(text, before, words);
    if (!amount) return [];
    const trailing = tokens.slice(index + 1, index + 2).filter(({ word }) => qualifiers.has(word));
    const isBusiness = unit === 'days' && [...leading, ...trailing].some(({ word }) => business.has(word));
    return [{ ...amount, unit: isBusiness ? 'business_days' : unit, end: (trailing[0] ?? token).end }];
  });
}

/** The last tokens that only spaces, hyphens and brackets part. */
function joinedRun(text: string, tokens: Token[]): Token[] {
  const lastBreak = tokens.findLastIndex(
    (token, index) => !/^[\s()[\]‐‑–-]{0,5}$/.test(text.slice(tokens[index - 1]?.end ?? token.start, token.start)),
  );
  return tokens.slice(Math.max(0, lastBreak));
}

type Amount = Pick<FoundPeriod, 'amount' | 'start' | 'conflict'>;

/** The amount with which the tokens end, written once, or twice as in "thirty (30)" and "30 (thirty)". */
function readAmount(text: string, tokens: Token[], words: Words): Amount | null {
  const last = lastNumber(tokens, words) ?? lastArticle(tokens, words);
  if (!last) return null;
  const isBracketed = /[([]\s?$/.test(text.slice(Math.max(0, last.start - 2), last.start));
  const earlier = tokens.filter(({ end }) => end <= last.start);
  const first = isBracketed ? lastNumber(earlier, words) : null;
  if (!first) return last;
  return { amount: Math.min(first.amount, last.amount), start: first.start, conflict: first.amount !== last.amount };
}

function lastNumber(tokens: Token[], words: Words): Amount | null {
  const last = tokens.at(-1);
  const written = last && writtenNumber(last.word);
  if (last && written) return { amount: written, start: last.start, conflict: false };
  const run = tokens.slice(tokens.findLastIndex(({ word }) => spelledNumber(word, words) === null) + 1);
  const first = run.find(({ word }) => spelledNumber(word, words));
  const amount = spelledNumber(run.map(({ word }) => word).join(''), words);
  return first && amount ? { amount, start: first.start, conflict: false } : null;
}

function lastArticle(tokens: Token[], words: Words): Amount | null {
  const { articles, beforeArticle } = periodWords(words);
  const [before, article] = tokens.slice(-2);
  if (!before || !article || !articles.has(article.word) || !beforeArticle.has(before.word)) return null;
  return { amount: 1, start: article.start, conflict: false };
}

/** One period after another: in their unit if they share it, otherwise in whole days. */
export function sumOf(first: Period, second: Period): Period {
  if (first.unit === second.unit) return { amount: first.amount + second.amount, unit: first.unit };
  return { amount: Math.max(1, Math.round((inHours(first) + inHours(second)) / HOURS.days)), unit: 'days' };
}

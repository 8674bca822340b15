import type { Span } from '#contract/document';
import { has } from '../../structure/cue';
import { plainForm } from '../../structure/words';
import { LEGAL_FORMS } from '../languages/legal-forms';
import type { Source } from '../source';
import { locate } from './locate';

const MOST_WORDS = 7;
const formPattern = (form: string): string =>
  form.replace(/[()]/g, '\\$&').replaceAll('.', '\\.?').replaceAll(' ', '\\s?');
const FORMS = LEGAL_FORMS.flatMap((form) => [form, form.toUpperCase()]).sort((a, b) => b.length - a.length);
const LEGAL_FORM = new RegExp(`,? (?:${FORMS.map(formPattern).join('|')})(?![\\wÀ-ÿ-]| [Ll]iability| LIABILITY)`, 'g');
const NAME_WORD = /^(?:[\p{L}\p{N}][\p{L}\p{N}.&'’+!-]*|&|\(\p{Lu}\p{L}+\))$/u;
const PLACEHOLDER = /[[\]{}<>_]|\bx{3}/i;

export interface Name extends Span {
  name: string;
  /** It ends in a legal form, such as Ltd. */
  isLegal: boolean;
}

export function hasLegalForm(text: string): boolean {
  return text.search(LEGAL_FORM) >= 0;
}

function isNameWord({ cues }: Source, word: string, mayBeLowerCase: boolean): boolean {
  if (!NAME_WORD.test(word) || /^\d+\.[\d.]*$|^\p{Ll}{3,}\.$/u.test(word)) return false;
  return (mayBeLowerCase || /[\p{Lu}\d&]/u.test(word)) && !has(plainForm(word), `^ (${cues.parties.notAName}) $`);
}

/** Walks back from a legal form over the words of the name. Only a name of one word may be in lower case. */
function nameEndingIn(source: Source, text: string, form: Span): Name[] {
  const words = text
    .slice(Math.max(0, form.start - 120), form.start)
    .split(/\s/)
    .slice(-MOST_WORDS);
  const last = words.length - 1;
  const taken = words.slice(words.findLastIndex((word, place) => !isNameWord(source, word, place === last)) + 1);
  const opened = /^["“„«(]+(\p{Lu}.*)/u.exec(words.at(-taken.length - 1) ?? '')?.[1];
  if (opened && isNameWord(source, opened, false)) taken.unshift(opened);
  const start = form.start - taken.join(' ').length;
  // After a form such as LLC, a full stop only ends the sentence.
  const name = text.slice(start, form.end).replace(/( (?:LL[CP]|LP|PLC|[A-Z]{2}|SAS|SARL|SRL))\.$/, '$1');
  const isBlank = taken.length === 0 || PLACEHOLDER.test(text.slice(Math.max(0, start - 1), start));
  return isBlank ? [] : [{ name, start, end: form.end, isLegal: true }];
}

/** The capitalised words at a place in a text, if a comma, a bracket or the text's end follows them. */
function nameStartingAt(source: Source, text: string, from: number): Name[] {
  const [, gap = '', name = ''] =
    /^(\)?[\s:]*)([^,;:()\t]{2,80}?)\s?(?:[,(\t]|\.?$)/.exec(text.slice(from, from + 100)) ?? [];
  const words = name.split(' ');
  if (has(plainForm(name), source.cues.parties.commonWord)) return [];
  const isLink = (word: string, place: number): boolean =>
    place > 0 &&
    place < words.length - 1 &&
    /^\p{Ll}{2,3}$/u.test(word) &&
    !has(plainForm(word), source.cues.parties.opener);
  if (
    words.length > MOST_WORDS ||
    !words.every((word, place) => isNameWord(source, word, false) || isLink(word, place))
  )
    return [];
  return [{ name, start: from + gap.length, end: from + gap.length + name.length, isLegal: false }];
}

/** The organisations that a text names with a legal form. */
export function legalNames(source: Source, text: string): Name[] {
  return Array.from(text.matchAll(LEGAL_FORM)).flatMap(({ 0: form, index }) =>
    nameEndingIn(source, text, { start: index, end: index + form.length }),
  );
}

/** As `legalNames`, and also names without a legal form where a party's name is to be expected. */
export function partyNames(source: Source, text: string): Name[] {
  const legal = legalNames(source, text);
  const marker = /^\(?\w[.)]\s/.exec(text)?.[0].length ?? 0;
  const fields = Array.from(text.matchAll(/[:\t]/g), ({ index }) => index);
  const places = [marker, ...fields, ...locate(text, source.cues.parties.opener).map(({ end }) => end)];
  const bare = places
    .flatMap((place) => nameStartingAt(source, text, place))
    .filter(({ start, end }) => !legal.some((other) => start < other.end && other.start < end));
  return [...legal, ...bare].sort((a, b) => a.start - b.start);
}

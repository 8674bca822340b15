import { escapeHtml } from './escape-html';
import { MAX_TEXT_CHARACTERS } from './limits';

/** The fields that Proviso fills in. Any other `{{name}}` is a blank for the author. */
export const MERGE_FIELDS = {
  contact_name: 'Contact’s name',
  entity_name: 'Their company',
  contract: 'The contract',
  company_name: 'Your company',
  reply_address: 'Reply address',
  start_date: 'Intended start',
  respond_by: 'Last day to answer',
} as const;
export type MergeField = keyof typeof MERGE_FIELDS;
export type MergeValues = Partial<Record<string, string>>;

const FIELD = /\{\{([^{}]{0,200})\}\}/g;
/** A tag is matched first, so that no value lands in an attribute. */
const TAG_OR_FIELD = /<[^<>]*>|\{\{([^{}]{0,200})\}\}/g;
const TAG = /<[^<>]*>/g;
/** What stands in the square brackets of a word processor's template. "[Annex II]" and "[URGENT]" are meant as written. */
const BRACKETED_BLANKS = [
  /(?:insert|enter|add|describe|specify|tbd|tbc|todo)\b[^\]]{0,60}/,
  /(?:date|name|address|number|description|list) of [^\]]{1,60}/,
  /(?:[\w’' -]{0,40}[ _-])?(?:date|datum|deadline|time|name|address|e-?mail|phone|number|link|url|country|location)s?/,
  /company|customer|client|vendor|supplier|sub-?processor|recipient|contact|details|description|reason|purpose|signature/,
  /[_●•]{1,40}|x{2,10}|[dmy]{2,5}[/. -][dmy]{2,5}[/. -][dmy]{2,4}/,
].map(({ source }) => source);

/** A field that was mistyped or put in a link, or such a blank. */
const LEFT_OVER = new RegExp(
  String.raw`\{\{[\w ]{0,40}\}?|\{?\w{0,40}\}\}|\[ ?(?:${BRACKETED_BLANKS.join('|')}) ?\]`,
  'gi',
);

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();

export const textAsHtml = (text: string): string => escapeHtml(text).replace(/\r?\n/g, '<br>');

/** Neither case, spaces nor formatting inside the braces makes another field. */
function nameOf(inside: string): string {
  const words = inside.replace(TAG, '').replaceAll('&nbsp;', ' ').toLowerCase();
  return words.match(/[\p{L}\p{N}]+/gu)?.join('_') ?? '';
}

export interface Wording {
  subject: string;
  html: string;
}

export interface Merged extends Wording {
  /** As written, with their brackets. While there is one, nothing is sent. */
  unfilled: string[];
}

export function fieldLabel(name: string): string {
  const words = name.replace('sub_processor', 'sub-processor').replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The names that the author must give values for, in the order of the text. */
export function blanksIn({ subject, html }: Wording): string[] {
  const names = [...`${html} ${subject}`.matchAll(FIELD)].map(([, inside = '']) => nameOf(inside));
  return [...new Set(names)].filter((name) => name && !Object.hasOwn(MERGE_FIELDS, name));
}

const TOO_LONG = `shorter wording (its fields may come to ${MAX_TEXT_CHARACTERS.toLocaleString('en')} characters)`;

interface Tally {
  unfilled: Set<string>;
  /** A long value in a field that is repeated could otherwise fill the memory. */
  characters: number;
}

/** In one pass, so that a value is never read as markup or as a further field. What is unfilled is underlined. */
function fill(source: string, isHtml: boolean, values: MergeValues, tally: Tally): string {
  const { unfilled } = tally;
  const pattern = isHtml ? TAG_OR_FIELD : FIELD;
  const filled = source.replace(pattern, (whole, inside: string | undefined, at: number) => {
    if (inside === undefined) return whole;
    const name = nameOf(inside);
    const given = Object.hasOwn(values, name) ? values[name]?.trim() : undefined;
    if (!given) unfilled.add(`{{${name}}}`);
    if ((tally.characters += given?.length ?? 0) > MAX_TEXT_CHARACTERS) {
      unfilled.add(TOO_LONG);
      return whole;
    }
    // "Example, Inc." ends a sentence with one full stop.
    const value = source[at + whole.length] === '.' ? given?.replace(/\.$/, '') : given;
    if (!isHtml) return value ?? whole;
    return (value ? textAsHtml(value) : `<u>{{${name}}}</u>`) + (inside.match(TAG)?.join('') ?? '');
  });
  const rest = source.replace(pattern, (whole) => (/^<.*\{\{/.test(whole) ? whole : '')).replaceAll('&nbsp;', ' ');
  for (const [leftOver] of rest.matchAll(LEFT_OVER)) unfilled.add(leftOver.trim());
  return filled;
}

/** What the author has `typed` into a blank is their own wording too, so it may use the `known` fields. */
export function merge(wording: Wording, known: MergeValues, typed: MergeValues = {}): Merged {
  const tally: Tally = { unfilled: new Set(), characters: 0 };
  const blanks = blanksIn(wording)
    .filter((name) => Object.hasOwn(typed, name))
    .map((name) => [name, fill(typed[name] ?? '', false, known, tally)] as const);
  const values = { ...Object.fromEntries(blanks), ...known };
  const subject = oneLine(fill(wording.subject, false, values, tally));
  const html = fill(wording.html, true, values, tally);
  return { subject, html, unfilled: [...tally.unfilled] };
}

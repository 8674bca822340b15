import type { Span } from '#contract/document';
import type { Evidence } from '#contract/findings';
import { quoteSpans } from '../../structure/quote';
import type { Line } from '../dossier';

const ROOM_IN_A_QUOTE = 900;
const PAGE_FURNITURE = /^(?:page|section) \d/i;

/** One item of a field, with the lines that state it. */
export interface Entry {
  text: string;
  lines: Line[];
}

export interface DraftedField {
  /** The contract's own words, except that countries and transfer tools go by their usual names. */
  entries: string[];
  evidence: Evidence[];
  /** Chosen by a language model. */
  isProposed?: boolean;
}

/** Without the marks and the "and" that tie it to its neighbours in a list. */
export function tidy(words: string): string {
  const bare = words
    .replace(/^[\s•▪●·*–-]*(?:(?:and|or)\s)?(?:\((?:[a-z]|[ivx]+)\)\s(?!.*\((?:[a-z]|[ivx]+)\)))?/, '')
    .replace(/(?:[;,]\s*(?:and\/or|and|or|et|und|en|y)|[\s;,:]|(?<!\betc|\bInc|\bLtd|\.\p{L})\.)+$/u, '')
    .trim();
  return bare.replace(/^\p{Ll}(?=[\p{Ll}’'-]*(?:[\s,]|$))/u, (letter) => letter.toUpperCase());
}

/** Parts a list that runs on in one line, though not inside brackets. */
export function itemsOf(words: string): string[] {
  return words
    .split(/(?:;\s(?!(?:and |or |and\/or )?\((?:[a-z]|[ivx]+)\))|\s?[•▪●]\s)(?![^(]*\))/)
    .filter((item) => !/\bfollowing\b.*:\s*$/.test(item))
    .map(tidy)
    .filter((item) => /\p{L}{2}/u.test(item) && !/^(?:and|or|and\/or|et|und|en)$/i.test(item));
}

function endOfPiece(text: string, { start, end }: Span): number {
  if (end - start <= ROOM_IN_A_QUOTE) return end;
  const space = text.lastIndexOf(' ', start + ROOM_IN_A_QUOTE);
  return space > start ? space : start + ROOM_IN_A_QUOTE;
}

/** As many quotes as it takes to show the lines whole. */
function quoteAll(lines: Line[]): Evidence[] {
  const document = lines[0]?.paper.document;
  if (!document) return [];
  const spans = lines.flatMap((line) => [...line.leadIns, line].map(({ span }) => span));
  const groups: Span[][] = [];
  let room = 0;
  let reached = 0;
  for (const { start: from, end } of spans.sort((one, other) => one.start - other.start)) {
    for (let start = Math.max(from, reached); start < end; start = reached) {
      const stop = endOfPiece(document.text, { start, end });
      // A passage far from the last gets a quote of its own, and so its own page.
      if (stop - start > room || start - reached > ROOM_IN_A_QUOTE) {
        groups.push([]);
        room = ROOM_IN_A_QUOTE;
      }
      groups.at(-1)?.push({ start, end: stop });
      room -= stop - start + 3;
      reached = stop;
    }
  }
  return groups.map((group) => quoteSpans(document, group));
}

/** Nothing, unless there is an entry. Each is given once. */
export function fieldOf(entries: Entry[]): DraftedField | undefined {
  const keys = entries.map(({ text }) => text.toLowerCase());
  const distinct = entries.filter(
    ({ text }, at) => text !== '' && !PAGE_FURNITURE.test(text) && keys.indexOf(text.toLowerCase()) === at,
  );
  if (distinct.length === 0) return undefined;
  return { entries: distinct.map(({ text }) => text), evidence: quoteAll(distinct.flatMap(({ lines }) => lines)) };
}

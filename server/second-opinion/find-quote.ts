import type { DocumentText, Span } from '#contract/document';
import type { Evidence } from '#contract/findings';
import { quoteSpans } from '#server/analysis/structure/quote';

/** In scripts that are written without spaces, each character stands for a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+`, 'gu');
const ELLIPSIS = /…|\.{3}/;
const FEWEST_WORDS = 3;
/** A shorter skip is filled in, so that it cannot hide a "not". */
const SHORTEST_SKIP = 80;
const LONGEST_SKIP = 3000;

const plain = (word: string): string => word.normalize('NFKC').toLowerCase();

export function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).map(plain);
}

const reach = (spans: Span[]): number => (spans.at(-1)?.end ?? 0) - (spans[0]?.start ?? 0);

type Word = Span & { plain: string };

/** Each piece where it first stands after the one before; the first piece stands at `at`. */
function follow(words: Word[], [piece, ...rest]: string[][], at: number): Span[] | undefined {
  const first = words[at];
  const last = piece && words[at + piece.length - 1];
  if (!first || !last || !piece.every((word, index) => words[at + index]?.plain === word)) return undefined;
  const span = { start: first.start, end: last.end };
  const [next] = rest;
  if (!next) return [span];
  for (let from = at + piece.length; (words[from]?.start ?? Infinity) - span.end <= LONGEST_SKIP; from++) {
    if (!next.every((word, index) => words[from + index]?.plain === word)) continue;
    const [near, ...far] = follow(words, rest, from) ?? [];
    if (!near) return undefined;
    return near.start - span.end < SHORTEST_SKIP ? [{ ...span, end: near.end }, ...far] : [span, near, ...far];
  }
  return undefined;
}

/**
 * Finds quotes within a stretch of a document. Every word must match, in order; case, spacing and punctuation,
 * which models tidy, need not. What comes back is the document's own wording.
 */
export function quoteFinder(document: DocumentText, within: Span): (quote: string) => Evidence | undefined {
  const words = Array.from(document.text.slice(within.start, within.end).matchAll(WORD), ({ 0: word, index }) => ({
    start: within.start + index,
    end: within.start + index + word.length,
    plain: plain(word),
  }));
  const withClosingMarks = ({ start, end }: Span): Span => ({
    start,
    end:
      end + (/^[\p{Pe}\p{Pf}".,;:。]*/u.exec(document.text.slice(end, Math.min(end + 3, within.end)))?.[0].length ?? 0),
  });

  return (quote) => {
    const pieces = quote
      .split(ELLIPSIS)
      .map(wordsIn)
      .filter((piece) => piece.length > 0);
    if (!pieces.some((piece) => piece.length >= FEWEST_WORDS)) return undefined;
    // Lead-ins recur, and the one that is meant stands nearest to its item.
    const [tightest] = words
      .map((word, at) => (word.plain === pieces[0]?.[0] ? follow(words, pieces, at) : undefined))
      .filter((spans) => spans !== undefined)
      .sort((a, b) => reach(a) - reach(b));
    return tightest && quoteSpans(document, tightest.map(withClosingMarks));
  };
}

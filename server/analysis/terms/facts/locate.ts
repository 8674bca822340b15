import type { Span } from '#contract/document';
import { type Cue, findAll } from '../../structure/cue';
import { plainForm } from '../../structure/words';

/** Where a plain cue stands in the text as written, for values that are copied from beside it. */
export function locate(text: string, cue: Cue): Span[] {
  const starts = new Map<number, number>();
  const ends = new Map<number, number>();
  let plain = ' ';
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)) {
    starts.set(plain.length - 1, index);
    plain += plainForm(word).slice(1);
    ends.set(plain.length, index + word.length);
  }
  return findAll(plain, cue).map(({ start, end }) => ({ start: starts.get(start) ?? 0, end: ends.get(end) ?? 0 }));
}

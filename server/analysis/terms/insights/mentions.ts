import type { Statement } from '../../structure/contract';
import { type Cue, findAll } from '../../structure/cue';
import type { Sides } from '../source';

/** The words on either side of each occurrence of a cue in a statement's `plain` or `normal` form. */
export function mentionsIn(text: Statement['plain'], cue: Cue): (Sides & { words: string })[] {
  return findAll(text, cue).map(({ words, start, end }) => ({
    words: ` ${words} `,
    before: text.slice(0, start + 1),
    after: text.slice(end - 1),
  }));
}

import { shift, type Block } from './block';
import {
  bulletOf,
  depthOf,
  fitsHeading,
  headingNumberOf,
  markerOf,
  readsAsHeading,
  startsWithDivision,
} from './line-shapes';

export interface Clues {
  /** The whole text is bold, or otherwise set apart by its type. */
  emphasised?: boolean;
  /** The depth of the list that the file itself puts the text in. */
  listDepth?: number;
}

/** Level 1 is left for the document's title. */
function headingLevel(text: string): number {
  const number = headingNumberOf(text);
  if (number) return depthOf(number) + 1;
  return startsWithDivision(text) ? 2 : 3;
}

/** Tells what kind of passage a text is where the file does not say, and drops its bullet. */
export function classify({ text: written, links = [] }: Pick<Block, 'text' | 'links'>, clues: Clues = {}): Block {
  const bullet = bulletOf(written) ?? '';
  const text = written.slice(bullet.length);
  const content = {
    text,
    links: links.filter(({ start }) => start >= bullet.length).map((link) => shift(link, -bullet.length)),
  };
  const marker = markerOf(text);
  const isBulleted = bullet !== '' || (Boolean(clues.listDepth) && !marker);
  if (!isBulleted && (clues.emphasised ? fitsHeading(text) : !clues.listDepth && readsAsHeading(text))) {
    return { ...content, kind: 'heading', level: headingLevel(text) };
  }
  if (marker) return { ...content, kind: 'item', level: Math.max(clues.listDepth ?? 0, depthOf(marker)) };
  return isBulleted
    ? { ...content, kind: 'item', level: clues.listDepth || 1 }
    : { ...content, kind: 'paragraph', level: 0 };
}

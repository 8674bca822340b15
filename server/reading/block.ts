import type { Passage, Span } from '#contract/document';

/** A passage before it has its place in the document. Offsets count from the start of its own text. */
export interface Block extends Pick<Passage, 'kind' | 'level'> {
  text: string;
  links?: Span[];
  /** How many page breaks the file has between the block before and this one. */
  pageBreaks?: number;
}

export const shift = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });

/** Joins pieces of text, keeping their links in place. */
export function concatenate(
  pieces: Pick<Block, 'text' | 'links'>[],
  separator: string,
): { text: string; links: Span[] } {
  const links: Span[] = [];
  let offset = 0;
  for (const piece of pieces) {
    for (const link of piece.links ?? []) links.push(shift(link, offset));
    offset += piece.text.length + separator.length;
  }
  return { text: pieces.map((piece) => piece.text).join(separator), links };
}

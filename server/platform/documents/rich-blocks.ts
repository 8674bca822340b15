import type { BlockDocument } from './blocks';
import type { Tone } from './look';

/** Plain text in one look. A line feed starts a new line. */
export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  link?: string;
}

export interface RichCell {
  content: RichBlock[];
  isHeading?: boolean;
  tone?: Tone;
  colSpan?: number;
  rowSpan?: number;
}

/** All that the editor can hold, and what the writers draw. A `Block` is shorthand for one of these. */
export type RichBlock =
  | { kind: 'heading'; level: 1 | 2 | 3; runs: Run[] }
  | { kind: 'paragraph'; look?: 'caption' | 'label'; runs: Run[] }
  /** Numbered, if it has a `start`. */
  | { kind: 'list'; start?: number; items: RichBlock[][] }
  | { kind: 'aside'; isBoxed: boolean; content: RichBlock[] }
  /** Each row has a place for every share, which is null where another cell spans it. */
  | { kind: 'table'; shares: number[]; rows: (RichCell | null)[][] };

export type RichBlockOf<Kind extends RichBlock['kind']> = Extract<RichBlock, { kind: Kind }>;

export interface RichDocument extends Omit<BlockDocument, 'blocks'> {
  /** Gives the title a page of its own, with a line above it and more beneath. */
  titlePage?: { kicker: string; content: RichBlock[] };
  /** A warning at the head of every page. */
  stamp?: string;
  content: RichBlock[];
}

/** Whether a table of contents would have anything to list. */
export function hasChapters(content: RichBlock[]): boolean {
  return content.some((block) => block.kind === 'heading' && block.level === 1);
}

/** Whether the first row names the columns, and so is repeated on each page. */
export function hasHeadingRow({ rows }: RichBlockOf<'table'>): boolean {
  return rows.length > 1 && Boolean(rows[0]?.every((cell) => !cell || (cell.isHeading && !cell.rowSpan)));
}

/** How much of the table's width the cell in this column takes. */
export function shareOf({ shares }: RichBlockOf<'table'>, column: number, { colSpan = 1 }: RichCell): number {
  return shares.slice(column, column + colSpan).reduce((sum, share) => sum + share, 0);
}

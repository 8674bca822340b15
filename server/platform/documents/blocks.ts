import type { Tone } from './look';

export type Cell = string | { text: string; tone: Tone } | { items: string[] };

/** Every string is plain text, in which a line feed starts a new line. */
export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | { kind: 'paragraph'; text: string }
  /** Small print about the heading above it. */
  | { kind: 'caption'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'quote'; text: string; source: string }
  | { kind: 'box'; label: string; text: string }
  /** `shares` are the columns' widths, and add up to 1. */
  | { kind: 'table'; shares: number[]; headings?: string[]; rows: Cell[][] };

export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

/** What a document says, whatever format it is written in. */
export interface BlockDocument {
  title: string;
  author: string;
  /** Stands on every page, beside its number. */
  footer: string;
  blocks: Block[];
}

/** `text` is what a person reads in the cell, but a date is always YYYY-MM-DD, followed by its time if it shows one. */
export type Cell = {
  text: string;
  /** With its empty lines and runs of spaces, where it has any. */
  written?: string;
  link?: string;
} & ({ type: 'text' | 'date' | 'boolean' | 'error' } | { type: 'number'; value: number });

export interface Row {
  /** From 1, as the spreadsheet shows it. */
  number: number;
  hidden: boolean;
  /** By column, from 0. An empty cell is a gap. */
  cells: (Cell | undefined)[];
}

/** Row numbers and column indexes, both ends included. Only the top left cell holds the value. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Those that hold something, in order. */
  rows: Row[];
  merges: Range[];
}

/** A for 0, AA for 26. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

export function columnIndex(letters: string): number {
  return Array.from(letters.toUpperCase()).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

import { startsLowerCase } from '../line-shapes';
import type { Line, Row } from './lines';

/** In ems. */
const NARROWEST_GUTTER = 0.6;
const CLEAR_GUTTER = 2.5;

export interface Stretch {
  left: number;
  right: number;
}

/** Rows `from` up to `to` that an empty strip runs down; those from `first` to `last` have text on both sides. */
export interface Zone {
  gutter: Stretch;
  from: number;
  to: number;
  first: number;
  last: number;
  support: number;
}

/** The stretches across the page that the lines cover, left to right. */
export function columnsOf(lines: Line[]): Stretch[] {
  const columns: Stretch[] = [];
  for (const { left, right, size } of lines.toSorted((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && left - last.right < NARROWEST_GUTTER * size) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return columns;
}

/** A row's pieces and those of the next, if it is less than a line lower: neighbouring columns need not be level. */
function abreast(rows: Row[], index: number): Line[] {
  const [row, next] = [rows[index], rows[index + 1]];
  if (!row) return [];
  return next && next.baseline - row.baseline < row.size ? [...row.pieces, ...next.pieces] : row.pieces;
}

/** The zone whose gutter parts the most rows. */
export function widestZone(rows: Row[]): Zone | undefined {
  const zones: Zone[] = [];
  rows.forEach((_, index) => {
    const pieces = abreast(rows, index);
    if (pieces.length < 2) return;
    const columns = columnsOf(pieces);
    columns.slice(1).forEach(({ left: right }, before) => {
      const left = columns[before]?.right ?? right;
      const isKnown = zones.some(({ gutter, to }) => index < to && gutter.left >= left && gutter.right <= right);
      if (!isKnown) zones.push(grow(rows, index, { left, right }));
    });
  });
  return zones.filter((zone) => isDeliberate(rows, zone)).toSorted((a, b) => b.support - a.support)[0];
}

function grow(rows: Row[], seed: number, start: Stretch): Zone {
  let gutter = start;
  const admits = (row?: Row): boolean => {
    if (!row) return false;
    let { left, right } = gutter;
    for (const piece of row.pieces) {
      if (piece.right <= left || piece.left >= right) continue;
      if (piece.left - left > right - piece.right) right = piece.left;
      else left = piece.right;
    }
    if (right - left < NARROWEST_GUTTER * Math.min(row.size, rows[seed]?.size ?? 0)) return false;
    gutter = { left, right };
    return true;
  };
  let [from, to] = [seed, seed + 1];
  while (admits(rows[to])) to++;
  while (admits(rows[from - 1])) from--;
  const parted: number[] = [];
  for (let index = from; index < to; index++) {
    const pieces = abreast(rows, index);
    if (pieces.some(({ right }) => right <= gutter.left) && pieces.some(({ left }) => left >= gutter.right))
      parted.push(index);
  }
  return { gutter, from, to, first: parted[0] ?? seed, last: parted.at(-1) ?? seed, support: parted.length };
}

/** Justified text has wide spaces too, but they are neither very wide nor one above the other. */
function isDeliberate(rows: Row[], { gutter, first, last, support }: Zone): boolean {
  if (support === 0) return false;
  if (support > 3) return true;
  const parted = rows.slice(first, last + 1);
  const starts = parted.map(({ pieces }) => pieces.find(({ left }) => left >= gutter.right)?.left ?? Infinity);
  if (starts.filter((left) => left - gutter.right < 1).length > 1) return true;
  return parted.some(({ pieces, size }, index) => {
    const end = pieces.findLast(({ right }) => right <= gutter.left)?.right ?? gutter.left;
    const start = starts[index] ?? Infinity;
    return start < Infinity && !startsLowerCase(pieces[0]?.text ?? '') && start - end > CLEAR_GUTTER * size;
  });
}

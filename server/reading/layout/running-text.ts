import { startsWithDivision } from '../line-shapes';
import { isPageNumber } from '../page-number';
import { runsOf } from '../runs';
import type { Line, Row } from './lines';

/** Shares of the page's height. */
const MARGIN = { any: 0.125, outermost: 0.16 };
const MAX_DRIFT = { text: 0.012, scan: 0.035 };
const NEARBY_PAGES = 4;
/** OCR seldom reads a small header the same way twice. */
const MIN_LIKENESS = 0.6;

export interface PageRows {
  rows: Row[];
  height: number;
  isScan: boolean;
}

interface Sighting {
  row: Row;
  keys: string[];
  /** From the nearer edge, as a share of the page's height; negative from the foot. */
  place: number;
  isScan: boolean;
}

/** Drops page numbers, and the headers and footers that recur at the same place in the margins. */
export function withoutRunningText(pages: PageRows[]): Row[][] {
  const margins = pages.map(sightingsOn);
  const needed = pages.length <= NEARBY_PAGES ? 1 : 2;
  return pages.map(({ rows }, index) => {
    const nearby = margins
      .slice(Math.max(index - NEARBY_PAGES, 0), index + NEARBY_PAGES + 1)
      .filter((other) => other !== margins[index]);
    const running = margins[index]?.filter((sighting) => {
      const isOutermost = sighting.row === rows[0] || sighting.row === rows.at(-1);
      if (isOutermost && sighting.row.pieces.every(({ text }) => isPageNumber(text))) return true;
      return nearby.filter((page) => page.some((other) => recurs(sighting, other))).length >= needed;
    });
    return keepBody(rows, new Set(running?.map(({ row }) => row)));
  });
}

function sightingsOn({ rows, height, isScan }: PageRows): Sighting[] {
  return rows.flatMap((row) => {
    const share = row.baseline / height;
    const place = share < 0.5 ? share : share - 1;
    const margin = row === rows[0] || row === rows.at(-1) ? MARGIN.outermost : MARGIN.any;
    return Math.abs(place) > margin ? [] : [{ row, keys: row.pieces.map(keyOf), place, isScan }];
  });
}

/** Numbers are left out, as they change from page to page; but "Annex 1" and "Annex 2" are different headings. */
function keyOf({ text }: Line): string {
  const isNumbered = (startsWithDivision(text) && text.length < 40) || /^\d+\.[\d.]* /.test(text);
  return (isNumbered ? text : text.replace(/\d+/g, '')).toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

function recurs(one: Sighting, other: Sighting): boolean {
  const isScan = one.isScan || other.isScan;
  if (Math.abs(one.place - other.place) > MAX_DRIFT[isScan ? 'scan' : 'text']) return false;
  if (!isScan && Math.abs(one.row.size / other.row.size - 1) > 0.2) return false;
  // On a scan, the logo beside a header is read as a few stray letters.
  const keys = isScan && one.keys.some((key) => key.length >= 12) ? one.keys.filter((key) => key.length > 4) : one.keys;
  return keys.every((key) => other.keys.some((otherKey) => key === otherKey || (isScan && areAlike(key, otherKey))));
}

function areAlike(one: string, other: string): boolean {
  if (/\d/.test(one) || one.length < 12) return false;
  const shared = Array.from({ length: one.length - 2 }, (_, index) => one.slice(index, index + 3)).filter((three) =>
    other.includes(three),
  );
  return shared.length >= MIN_LIKENESS * (Math.max(one.length, other.length) - 2);
}

/** Running text stands outside the body and apart from it, so a line that happens to recur within a paragraph stays. */
function keepBody(rows: Row[], running: Set<Row>): Row[] {
  const blocks = runsOf(rows, (row, above) => row.baseline - above.baseline < 1.5 * Math.min(above.size, row.size));
  return blocks.flatMap((block) => {
    const isBody = block.filter((row) => !running.has(row)).length >= 2;
    return block.filter(
      (row) => !running.has(row) || (isBody && row.pieces.length === 1 && !isPageNumber(row.pieces[0]?.text ?? '')),
    );
  });
}

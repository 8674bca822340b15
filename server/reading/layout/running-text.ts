import { startsWithDivision } from '../line-shapes';
import { isPageNumber } from '../page-number';
import { runsOf } from './geometry';
import type { Line, Row } from './lines';

const MARGIN_SHARE = 0.125;
const MAX_DRIFT = 0.012;

export interface PageRows {
  rows: Row[];
  height: number;
}

interface Sighting {
  row: Row;
  pageIndex: number;
  /** From the nearer edge, as a share of the page's height; negative from the foot. */
  place: number;
}

/** Numbers are left out, as they change from page to page; but "Annex 1" and "Annex 2" are different headings. */
function keyOf(pieces: Line[]): string {
  const text = pieces.map((piece) => piece.text).join(' ');
  const counts = startsWithDivision(text) || pieces[0]?.hanging || /^\d+\.[\d.]* /.test(text);
  return (counts && text.length < 40 ? text : text.replace(/\d+/g, '')).toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

/** Drops page numbers, and the headers and footers that recur at the same place in the margins. */
export function withoutRunningText(pages: PageRows[]): Row[][] {
  const sightings = new Map<string, Sighting[]>();
  const running = new Set<Row>();
  pages.forEach(({ rows, height }, pageIndex) => {
    for (const row of rows) {
      const share = row.baseline / height;
      const place = share < 0.5 ? share : share - 1;
      const isOutermost = row === rows[0] || row === rows.at(-1);
      if (Math.abs(place) > MARGIN_SHARE * (isOutermost ? 1.3 : 1)) continue;
      if (isOutermost && row.pieces.every(({ text }) => isPageNumber(text))) running.add(row);
      const key = keyOf(row.pieces);
      const seen = sightings.get(key) ?? [];
      if (seen.push({ row, pageIndex, place }) === 1) sightings.set(key, seen);
    }
  });

  for (const seen of sightings.values()) {
    seen.forEach(({ row, pageIndex, place }, index) => {
      const nearby = seen.slice(Math.max(index - 8, 0), index + 9).filter((other) => {
        const distance = Math.abs(other.pageIndex - pageIndex);
        return (
          distance > 0 &&
          distance <= 4 &&
          Math.abs(other.place - place) < MAX_DRIFT &&
          Math.abs(other.row.size / row.size - 1) < 0.3
        );
      });
      if (nearby.length >= (pages.length <= 4 ? 1 : 2)) running.add(row);
    });
  }
  return pages.map(({ rows }) => keepBody(rows, running));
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

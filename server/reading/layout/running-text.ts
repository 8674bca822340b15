import { startsWithDivision } from '../line-shapes';
import type { Line, Row } from './lines';

const MARGIN_SHARE = 0.125;
const MAX_DRIFT = 0.012;
const PAGE_WORD = '(?:page|seite|p[aá]gina|p[aá]g\\.|blad|p\\.)';
const PAGE_NUMBER = new RegExp(
  `^[-–—[( ]*(?:${PAGE_WORD} ?)?(?:\\d{1,4}|[ivx]{1,4})(?: ?(?:/|of|von|sur|de|van) ?\\d{1,4}| \\| ?p ?a ?g ?e)?[-–—\\]) ]*$`,
  'i',
);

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
      if (isOutermost && row.pieces.every(({ text }) => PAGE_NUMBER.test(text))) running.add(row);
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

/** Running text stands outside the body, and apart from it: a line that merely recurs within a paragraph stays. */
function keepBody(rows: Row[], running: Set<Row>): Row[] {
  const isTight = (above?: Row, below?: Row) =>
    above && below && below.baseline - above.baseline < 1.5 * Math.min(above.size, below.size);
  const kept = new Set(rows.filter((row) => !running.has(row)));
  const body = [...kept];
  const [top, foot] = [body[2], body.at(-3)];
  return rows.filter((row, index) => {
    if (kept.has(row)) return true;
    if (top && foot && row.baseline > top.baseline && row.baseline < foot.baseline) return true;
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const isProse = row.pieces.length === 1 && /\p{L}{3}/u.test(row.pieces[0]?.text ?? '');
    return (
      isProse &&
      body.length > 4 &&
      ((above === body.at(-1) && isTight(above, row) && above === rows.at(-2) && isTight(body.at(-2), above)) ||
        (below === body[0] && isTight(row, below) && isTight(below, body[1])))
    );
  });
}

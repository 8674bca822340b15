import { withDrawnBullets } from './drawn-bullets';
import { median, turnBox, turnSize } from './geometry';
import { rowsOfWords, type Row } from './lines';
import { extentOf, inReadingOrder, type Element } from './reading-order';
import { withoutRunningText } from './running-text';
import type { Sheet } from './sheet';

export interface PageElements {
  main: Element[];
  /** Footnotes and text set sideways, which must not cut a sentence that runs on to the next page. */
  asides: Element[];
}

export function pageElements(sheets: Sheet[]): PageElements[] {
  const pages = sheets.map((sheet) => {
    const [main = { turns: 0, words: [] }, ...sideways] = [0, 1, 2, 3]
      .map((turns) => ({ turns, words: sheet.words.filter((word) => word.turns === turns) }))
      .toSorted((a, b) => b.words.length - a.words.length);
    const shapes = sheet.shapes.map((shape) => turnBox(shape, sheet.size, main.turns));
    const rows = rowsOfWords(withDrawnBullets(main.words, shapes));
    return { ...turnSize(sheet.size, main.turns), isScan: sheet.source === 'ocr', rows, shapes, sideways };
  });
  const bodies = withoutRunningText(pages);
  const usualShare = median(
    bodies.flatMap((rows, index) => (rows.length > 0 ? [extentOf(rows).right / (pages[index]?.width ?? 1)] : [])),
  );

  return pages.map(({ width, height, shapes, sideways }, index) => {
    const rows = bodies[index] ?? [];
    const extent = extentOf(rows);
    // A page of short lines does not show its own right margin.
    const column = {
      left: extent.left,
      right: Math.max(extent.right, Math.min(Math.max(usualShare, 0.7) * width, width - extent.left)),
    };
    const footnotes = Math.min(footnotesStart(rows), footerStart(rows, height));
    const asides = [rows.slice(footnotes), ...sideways.map(({ words }) => rowsOfWords(words))];
    return {
      main: inReadingOrder(rows.slice(0, footnotes), shapes, column),
      asides: asides.flatMap((aside) => inReadingOrder(aside, [], extentOf(aside))),
    };
  });
}

/** A footer that stands on one page only: a line low in the margin, well below the rest. */
function footerStart(rows: Row[], height: number): number {
  const [above, last] = [rows.at(-2), rows.at(-1)];
  const isApart = above && last && last.baseline > 0.93 * height && last.baseline - above.baseline > 2.5 * last.size;
  return rows.length - (isApart ? 1 : 0);
}

/** Footnotes are the smaller lines at the foot, from the first that opens with a note's number. */
function footnotesStart(rows: Row[]): number {
  const usual = median(rows.slice(0, Math.ceil(rows.length / 2)).map((row) => row.size));
  const lastOfBody = rows.findLastIndex((row) => row.size > usual * 0.92);
  const start = rows.findIndex(
    ({ pieces }, index) =>
      index > lastOfBody && /^(?:\d{1,3}|\*+|\(\d{1,2}\))(?: |\p{L}|$)/u.test(pieces[0]?.text ?? ''),
  );
  return start > 0 ? start : rows.length;
}

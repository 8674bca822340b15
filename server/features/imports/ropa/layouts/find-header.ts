import { columnLetter, type Range, type Row } from '#server/reading/sheets/workbook';
import { asksContact, countCore, isGeneric, isLabel, meaningOf } from '../headings/read-label';
import { asAside, asksOfDetail, following, placed, sourceUnder, textsOf, type Source } from './found';

export const HEADER_SEARCH_ROWS = 60;

export interface Header {
  /** The row that names most, and the first and last of the tiers around it. */
  main: number;
  top: number;
  bottom: number;
  /** By column. */
  sources: (Source | undefined)[];
}

const countKnown = (texts: string[]): number => texts.filter((text) => meaningOf(text)).length;

export function isHeader(row: Row): boolean {
  const texts = textsOf(row);
  return texts.length >= 3 && countCore(texts) >= 3 && countKnown(texts) >= texts.length * 0.6;
}

/** Among the first rows, and no further than the first that is surely a header, the one that names the most. */
export function likeliestHeader(rows: Row[]): Row | undefined {
  const first = rows.slice(0, HEADER_SEARCH_ROWS);
  const sure = first.findIndex(isHeader);
  const candidates = sure < 0 ? first : first.slice(0, sure + 2);
  const scores = candidates
    .map(textsOf)
    .map(
      (texts) =>
        (texts.length > 1 ? countCore(texts) * 100 + Math.min(countKnown(texts), 20) : 0) +
        Math.min(texts.length, 50) / 100,
    );
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** The second tier fills gaps in the first, and either reads as headings or is empty where the first needs no second. */
function isLowerTier(upper: Row, lower: Row): boolean {
  const cells = placed(lower);
  const start = placed(upper)[0]?.index ?? 0;
  if (!cells.some(({ index }) => index > start && !upper.cells[index])) return false;
  const headings = cells.filter(
    ({ text }) => isLabel(text) || isGeneric(text) || (asksContact(text) && !/[@\d]/.test(text)),
  );
  const alone = placed(upper).filter(({ index }) => upper.cells[index + 1] ?? !lower.cells[index + 1]);
  return headings.length > cells.length / 2 || (alone.length > 0 && alone.every(({ index }) => !lower.cells[index]));
}

/** A title has one cell, and a company's details are labels with values beside them. */
function isUpperTier(upper: Row, lower: Row): boolean {
  const [first, second] = placed(upper);
  if (textsOf(upper).some((text) => /:$|@/.test(text))) return false;
  return second !== undefined || (first?.index ?? 0) > (placed(lower)[0]?.index ?? 0);
}

/** A group's title reaches as far as its merge, or, since CSV has none, as far as the next title. */
function groupAt(upper: Row, lower: Row, merges: Range[], index: number): string {
  const title = placed(upper).findLast((one) => one.index <= index);
  if (!title || title.index === index) return title?.text ?? '';
  const merge = merges.find(({ top, left }) => top === upper.number && left === title.index);
  const reaches = merge ? index <= merge.right : merges.length === 0 && lower.cells[title.index];
  return reaches && lower.cells[index] ? title.text : '';
}

export function readHeader(rows: Row[], merges: Range[], main: number): Header {
  const [above, row, below] = [main - 1, main, main + 1].map((wanted) => rows.find(({ number }) => number === wanted));
  if (!row) return { main, top: main, bottom: main, sources: [] };
  let [upper, lower]: [Row | undefined, Row] = [undefined, row];
  if (below && isLowerTier(row, below)) [upper, lower] = [row, below];
  else if (above && isUpperTier(above, row)) upper = above;

  const sources: Header['sources'] = [];
  for (let index = 0; index < Math.max(lower.cells.length, upper?.cells.length ?? 0); index++) {
    const [group, own] = [upper ? groupAt(upper, lower, merges, index) : '', lower.cells[index]?.text ?? ''];
    const source = following(sources.at(-1), sourceUnder(group, own));
    const isSecond = asksOfDetail(group, source) && sources.some((one) => one?.meaning === source.meaning);
    sources.push(
      group || own ? { ...(isSecond ? asAside(group, source) : source), letter: columnLetter(index) } : undefined,
    );
  }
  return { main, top: (upper ?? lower).number, bottom: lower.number, sources };
}

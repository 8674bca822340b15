import type { Range, Row } from '#server/reading/sheets/workbook';
import { isProse, isTotal } from '../../values/answers';
import { isCore, meaningOf } from '../headings/read-label';
import type { Meaning } from '../headings/vocabulary';
import type { Header } from './find-header';
import { placed, textsOf, type Source } from './found';
import { isDefinitions, isGuidance } from './template-text';

const GUIDANCE_ROWS = 3;
const ROW_NUMBER = /^.{0,8}\d\.?$/;

/** `more` goes on with the activity above it. A `spare` row holds only the number that a template gave it. */
export type RowKind = 'activity' | 'more' | 'section' | 'guidance' | 'remark' | 'spare';

/** The same headings again, as in another language or in a program's own terms. */
function repeatsHeader(row: Row, { sources }: Header): boolean {
  const cells = placed(row);
  const same = cells.filter(
    ({ index, text }) => isCore(sources[index]?.meaning) && meaningOf(text) === sources[index]?.meaning,
  );
  return same.length >= Math.max(2, cells.length * 0.6);
}

/** Some people write every answer as "The …", so such a row defines the columns only if the next is unlike it. */
function explainsHeader(row: Row, next: Row | undefined, header: Header): boolean {
  const defines = next !== undefined && isDefinitions(textsOf(row)) && !isDefinitions(textsOf(next));
  return defines || isGuidance(textsOf(row)) || repeatsHeader(row, header);
}

/** The columns of which a cell starts an activity: its name or, in a table without, its purpose or client. */
export function keyColumns({ sources }: Header, rows: Row[], isChosenName: (source: Source) => boolean): number[] {
  const columnsOf = (...meanings: Meaning[]): number[] =>
    meanings
      .map((meaning) =>
        sources.findIndex((one, index) => one?.meaning === meaning && rows.some(({ cells }) => cells[index])),
      )
      .filter((index) => index >= 0);
  const chosen = sources.findIndex((one) => one && isChosenName(one));
  const [name] = chosen < 0 ? columnsOf('name', 'bareName') : [chosen];
  if (name !== undefined) return [name];
  const ofProcessor = columnsOf('controller', 'operations');
  return ofProcessor.length === 2 ? ofProcessor : columnsOf('purpose');
}

export function sortRows(header: Header, rows: Row[], keys: number[], merges: Range[]): [Row, RowKind][] {
  const { sources } = header;
  const reference = sources.findIndex((source) => source?.meaning === 'reference');
  const banners = new Set(merges.filter(({ left, right }) => right - left > 1).map(({ top }) => top));
  const hasKey = ({ cells }: Row): boolean => keys.some((index) => cells[index]);
  let current: Row | undefined;
  let hasSections = false;

  /** As the rows under a merged name look in CSV. A row as full as the first merely lacks its name. */
  function goesOn(row: Row, previous: Row | undefined): boolean {
    if (!current || !hasKey(current) || hasKey(row) || previous?.number !== row.number - 1) return false;
    if (merges.some(({ top, bottom, left }) => keys.includes(left) && top === current?.number && row.number <= bottom))
      return true;
    const number = row.cells[reference]?.text;
    if (number) return number === current.cells[reference]?.text;
    return placed(row).length < Math.max(4, placed(current).length - 1);
  }

  function kindOf(row: Row, position: number): RowKind {
    const [first, second] = placed(row);
    const next = rows[position + 1];
    if (!first || (!second && first.index === reference && ROW_NUMBER.test(first.text))) return 'spare';
    if (isTotal(placed(row))) return 'remark';
    if (!current && position < GUIDANCE_ROWS && explainsHeader(row, next, header)) return 'guidance';
    if (sources[first.index]?.label.endsWith(first.text) && repeatsHeader(row, header)) return 'guidance';
    const isMore = goesOn(row, rows[position - 1]);
    if (second || sources.length <= 2) return isMore ? 'more' : 'activity';

    const isBanner = banners.has(row.number);
    if (isMore && !isBanner && isCore(sources[first.index]?.meaning)) return 'more';
    if (isProse(first.text) || !/[\p{L}\d]/u.test(first.text)) return 'remark';
    // A name with nothing beside it is an activity yet to be described, unless the table opens with such a row too.
    const heads = placed(next).length > 1;
    hasSections ||= heads && !current;
    if (hasKey(row) && !isBanner && !(heads && hasSections)) return 'activity';
    return heads && first.index <= (keys[0] ?? 0) ? 'section' : 'remark';
  }

  return rows.map((row, position) => {
    const kind = kindOf(row, position);
    if (kind === 'activity' || kind === 'section') current = kind === 'activity' ? row : undefined;
    return [row, kind];
  });
}

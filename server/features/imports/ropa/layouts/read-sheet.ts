import { columnLetter, type Cell, type Row, type Sheet } from '#server/reading/sheets/workbook';
import { countCore, isCore, isLabel, meaningOf } from '../headings/read-label';
import { likeliestHeader } from './find-header';
import { placed, textsOf, type Part, type Remark } from './found';
import { readForms } from './read-forms';
import { readTables, type TableOptions } from './read-table';
import { isAnswerHeading, isGuidanceHeading, isInstruction, isPlaceholder, isTick } from './template-text';

const LABEL_COLUMNS = 4;
const LABEL_SEARCH_ROWS = 150;

const columnOf = (rows: Row[], index: number): Cell[] => rows.flatMap(({ cells }) => cells[index] ?? []);
const mostly = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length > items.length / 2;

function without(sheet: Sheet, isLeftOut: (cell: Cell, index: number) => boolean): Sheet {
  const rows = sheet.rows.map((row) => {
    const cells = row.cells.map((cell, index) => (cell && !isLeftOut(cell, index) ? cell : undefined));
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
  return { ...sheet, rows: rows.filter(({ cells }) => cells.length > 0) };
}

function transposed({ rows, merges, ...sheet }: Sheet): Sheet {
  const turned: Row[] = [];
  for (const row of rows)
    for (const { index, cell } of placed(row))
      (turned[index] ??= { number: index + 1, hidden: false, cells: [] }).cells[row.number - 1] = cell;
  return {
    ...sheet,
    rows: turned.filter(Boolean),
    merges: merges.map(({ top, left, bottom, right }) => ({
      top: left + 1,
      left: top - 1,
      bottom: right + 1,
      right: bottom - 1,
    })),
  };
}

/** Beside a form: a column of hints, or a margin of links beyond an empty column. Windows-1252 saves their arrows as "?". */
function asidesOf({ rows }: Sheet, labelColumn: number): number[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const firstLabel = rows.findIndex(({ cells }) => isCore(meaningOf(cells[labelColumn]?.text ?? '')));
  const headings = rows.slice(0, firstLabel).flatMap(placed);
  const answers = headings.filter(({ text }) => isAnswerHeading(text));
  return Array.from({ length: width }, (_, index) => index).filter((index) => {
    const cells = index > labelColumn ? columnOf(rows, index) : [];
    const isMargin =
      columnOf(rows, index - 1).length === 0 && mostly(cells, ({ link, text }) => link ?? /^[►▶→➜➔?]/u.test(text));
    // "Checked" beside every answer.
    const isStatus =
      index > labelColumn + 1 &&
      index === width - 1 &&
      cells.length > 4 &&
      new Set(cells.map(({ text }) => text)).size <= 2 &&
      !mostly(cells, ({ text }) => isTick(text));
    const isOther = answers.length === 1 && answers[0]?.index !== index;
    const isHeaded = headings.some((one) => one.index === index && (isOther || isGuidanceHeading(one.text)));
    return (
      (cells.length > 0 && isHeaded) ||
      (cells.length > 2 && (isMargin || isStatus || mostly(cells, ({ text }) => isInstruction(text))))
    );
  });
}

/** Activities stand side by side if a second column answers most of what the first does. */
function hasActivitiesInColumns({ rows }: Sheet, labelColumn: number): boolean {
  const answers = rows
    .filter(({ cells }) => isCore(meaningOf(cells[labelColumn]?.text ?? '')))
    .map((row) => placed(row).filter(({ index }) => index > labelColumn))
    .filter((cells) => cells.length > 0);
  const [first = []] = answers;
  const isPairs = first.some(({ text }, position) => position % 2 === 1 && (text.endsWith(':') || isLabel(text)));
  return (
    first.length > 1 &&
    (!isPairs || first.length > 3) &&
    mostly(answers, (cells) => cells.length > 1) &&
    !mostly(answers, ([, second]) => isLabel(second?.text ?? ''))
  );
}

/** The headings run either along a row or down a column, whichever names more of Article 30's subjects. */
export function readSheet(source: Sheet, options: TableOptions): Part[] {
  const sheet = without(source, ({ text }) => isPlaceholder(text));
  const first = sheet.rows.slice(0, LABEL_SEARCH_ROWS);
  const scores = Array.from({ length: LABEL_COLUMNS }, (_, index) =>
    countCore(columnOf(first, index).map(({ text }) => text.replace(/: [^]*/, ''))),
  );
  const best = Math.max(...scores);
  if (options.headerRow !== undefined || best < 2 || best <= countCore(textsOf(likeliestHeader(sheet.rows))))
    return readTables(sheet, options);

  const labelColumn = scores.indexOf(best);
  const asides = asidesOf(sheet, labelColumn);
  const answers = without(sheet, (_cell, index) => asides.includes(index));
  const parts = hasActivitiesInColumns(answers, labelColumn)
    ? readTables(transposed(answers), { ...options, headerRow: labelColumn + 1, isTurned: true })
    : [readForms(answers, labelColumn)];
  const remarks = asides.map((index): Remark => ({
    place: `column ${columnLetter(index)}`,
    message: 'It stands beside the answers, like guidance or links, and is left out.',
  }));
  parts[0]?.remarks.unshift(...remarks);
  return parts;
}

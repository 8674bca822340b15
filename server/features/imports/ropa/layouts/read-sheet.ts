import { columnLetter, type Cell, type Row, type Sheet } from '#server/reading/sheets/workbook';
import { countCore, isCore, isGeneric, isLabel, meaningOf } from '../headings/read-label';
import { likeliestHeader } from './find-header';
import { opensTable } from './form-cells';
import { placed, textsOf, type Part, type Remark } from './found';
import { readForms } from './read-forms';
import { readTables, type TableOptions } from './read-table';
import { transposed, withColumnFirst, without } from './reshape';
import { isAnswerHeading, isGuidanceHeading, isInstruction, isPlaceholder, isTick } from './template-text';

const LABEL_COLUMNS = 12;
const LABEL_SEARCH_ROWS = 150;

const columnOf = (rows: Row[], index: number): Cell[] => rows.flatMap(({ cells }) => cells[index] ?? []);
const mostly = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length > items.length / 2;

/** Windows-1252 saves an arrow as "?". */
const hasArrow = ({ text }: Cell): boolean => /^[►▶→➜➔?]/u.test(text);

/** Beside a form: a column of hints, or a margin of links. */
function asidesOf({ rows }: Sheet, labelColumn: number): number[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const firstLabel = rows.findIndex(({ cells }) => isCore(meaningOf(cells[labelColumn]?.text ?? '')));
  const headings = rows.slice(0, firstLabel).flatMap(placed);
  const answers = headings.filter(({ text }) => isAnswerHeading(text));
  return Array.from({ length: width }, (_, index) => index).filter((index) => {
    const cells = index === labelColumn ? [] : columnOf(rows, index);
    if (index < labelColumn) return cells.length > 2 && mostly(cells, hasArrow);
    const isMargin =
      mostly(cells, (cell) => isLabel(cell.text) && hasArrow(cell)) ||
      (columnOf(rows, index - 1).length === 0 && mostly(cells, (cell) => cell.link ?? hasArrow(cell)));
    // "Checked" beside every answer.
    const isStatus =
      index > labelColumn + 1 &&
      index === width - 1 &&
      cells.length > 4 &&
      new Set(cells.map(({ text }) => text)).size <= 2 &&
      !mostly(cells, ({ text }) => isTick(text));
    const isOther = answers.length === 1 && answers[0]?.index !== index;
    // Where nothing else could hold the answers, "Explanation" heads them.
    const isOnly = index === labelColumn + 1 && index === width - 1;
    const isHeaded = !isOnly && headings.some((one) => one.index === index && (isOther || isGuidanceHeading(one.text)));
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

/** What stands left of a form's labels is usually their numbers or groups, and not answers or a small table's headings. */
function hasAnswersFirst({ rows }: Sheet, labelColumn: number): boolean {
  const lines = rows.flatMap((row) => {
    const label = row.cells[labelColumn]?.text;
    const others = placed(row).filter(({ index, text }) => index !== labelColumn && /\p{L}{2}/u.test(text));
    return label && others.length > 0 ? { label, others, left: others.filter(({ index }) => index < labelColumn) } : [];
  });
  const tables = lines.filter(
    ({ label, others, left }) =>
      opensTable(label, others) && (left.length > 1 || left.some(({ text }) => isGeneric(text))),
  );
  const asked = lines.filter(({ label }) => isCore(meaningOf(label)));
  return (
    tables.length > 1 ||
    (asked.length > 2 &&
      mostly(asked, ({ others, left }) => left.length === others.length && !isLabel(left[0]?.text ?? '')))
  );
}

/** The headings run either along a row or down a column, whichever names more of Article 30's subjects. */
export function readSheet(source: Sheet, options: TableOptions): Part[] {
  const sheet = without(source, ({ text }) => isPlaceholder(text));
  const first = sheet.rows.slice(0, LABEL_SEARCH_ROWS);
  const scores = Array.from({ length: LABEL_COLUMNS }, (_, index) => {
    const cells = columnOf(first, index);
    // A margin's links name the same subjects as the labels do.
    return countCore(cells.map(({ text }) => text.replace(/: [^]*/, ''))) / (mostly(cells, hasArrow) ? 2 : 1);
  });
  const best = Math.max(...scores);
  if (options.headerRow !== undefined || best < 2 || best <= countCore(textsOf(likeliestHeader(sheet.rows))))
    return readTables(sheet, options);

  const labelColumn = scores.indexOf(best);
  const asides = asidesOf(sheet, labelColumn);
  const answers = without(sheet, (_cell, index) => asides.includes(index));
  const remark = (index: number, message: string): Remark => ({ place: `column ${columnLetter(index)}`, message });
  const remarks = asides.map((index) =>
    remark(index, 'It stands beside the answers, like guidance or links, and is left out.'),
  );
  let parts: Part[];
  if (hasAnswersFirst(answers, labelColumn)) {
    parts = [readForms(withColumnFirst(answers, labelColumn), 0)];
    remarks.push(
      remark(labelColumn, 'Its labels stand after their answers, which is unusual, so check what each field holds.'),
    );
  } else if (hasActivitiesInColumns(answers, labelColumn))
    parts = readTables(transposed(answers), { ...options, headerRow: labelColumn + 1, isTurned: true });
  else parts = [readForms(answers, labelColumn)];
  parts[0]?.remarks.unshift(...remarks);
  return parts;
}

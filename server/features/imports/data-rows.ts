import type { RowProblem } from '#contract/imports';
import { fold } from '#contract/rules/fold';
import { hasLegalForm } from '#server/features/entities/name-key';
import type { Row } from '#server/reading/sheets/workbook';
import { countHeadings, filled, type Table } from './columns/find-table';
import { headingTarget } from './columns/heading-target';
import { readHeading } from './columns/read-heading';
import { isProse, isTotal } from './values/answers';
import { quoted } from './wording';

interface DataRows {
  rows: Row[];
  leftOut: RowProblem[];
  /** The row at which another table starts. */
  nextTable?: number;
}

const textOf = ({ cells }: Row): string => fold(Array.from(cells, (cell) => cell?.text).join('\t'));

/** Its own name column is headed "Entity" or the like, which no entity is called. */
function isHeader(row: Row, nameIndex: number): boolean {
  const heading = readHeading(row.cells[nameIndex]?.text ?? '');
  return /^entity_(?:legal_)?name$/.test(headingTarget(heading)) && countHeadings(row) > 1;
}

/**
 * Titles such as "Infrastructure" and "Support", each alone above a run of full rows. A name with nothing beside it
 * could be a vendor, so the whole table must follow the pattern, from its first row on.
 */
function sectionTitles(rows: Row[], nameIndex: number): Set<Row> {
  const isAlone = (row: Row | undefined): boolean => row !== undefined && filled(row).length === 1;
  const isFull = (row: Row | undefined): boolean => row !== undefined && filled(row).length >= 3;
  const body = rows.slice(0, rows.findLastIndex(isFull) + 1);
  const titles = body.filter(isAlone);
  const isCompany = (row: Row): boolean => hasLegalForm(row.cells[nameIndex]?.text ?? '');
  const isPattern =
    isAlone(body[0]) && body.every((row, index) => isFull(row) || (isAlone(row) && isFull(body[index + 1])));
  return new Set(isPattern && titles.length > 1 && !titles.some(isCompany) ? titles : []);
}

/** The rows that stand for entities: not a section's title, a repeated header, a total, a footnote or another table. */
export function dataRows({ sheet, headerRow, columns, rows }: Table, nameIndex: number): DataRows {
  const header = sheet.rows.find(({ number }) => number === headerRow);
  const headerText = header && textOf(header);
  const mergedAcross = new Set(sheet.merges.filter(({ left, right }) => right - left > 1).map(({ top }) => top));
  const titles = sectionTitles(rows, nameIndex);
  const repeatsHeader = (row: Row | undefined): boolean => row !== undefined && textOf(row) === headerText;
  const startsTable = (row: Row | undefined): boolean => row !== undefined && isHeader(row, nameIndex);

  function isRemark(row: Row, next: Row | undefined): boolean {
    const [{ text } = { text: '' }, second] = filled(row);
    if (isTotal(filled(row))) return true;
    if (second || columns.length === 1) return false;
    return isProse(text) || titles.has(row) || mergedAcross.has(row.number) || repeatsHeader(next) || startsTable(next);
  }

  const result: DataRows = { rows: [], leftOut: [] };
  for (const [index, row] of rows.entries()) {
    const leaveOut = (message: string): number => result.leftOut.push({ row: row.number, message });
    const isSetApart =
      row.number > (rows[index - 1]?.number ?? Infinity) + 1 || result.leftOut.at(-1)?.row === row.number - 1;
    if (repeatsHeader(row)) leaveOut('It repeats the headings, and is left out.');
    else if (isSetApart && startsTable(row)) {
      leaveOut('Another table starts here, and is left out. To import it, choose this row as the headings.');
      return { ...result, nextTable: row.number };
    } else if (isRemark(row, rows[index + 1]))
      leaveOut(`${quoted(filled(row)[0]?.text ?? '')} looks like a title or a remark, and is left out.`);
    else result.rows.push(row);
  }
  return result;
}

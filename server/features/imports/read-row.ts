import { entityFields } from '#contract/entities';
import type { ImportChoices, ImportedContact, ImportedFields, ImportQuestion, RowProblem } from '#contract/imports';
import type { Relationship } from '#contract/rules/import-choices';
import { nameKey } from '#server/features/entities/name-key';
import type { Cell, Row } from '#server/reading/sheets/workbook';
import type { Column } from './columns/find-table';
import { says } from './columns/read-heading';
import { fieldReader } from './field-readers';
import { addDetail, type Details } from './imported-note';
import { groupContactColumns, readContacts, type RowCells } from './read-contacts';
import { isBlank, isEmptyMark } from './values/answers';
import { withLink } from './values/links';
import { quoted } from './wording';

/** An entity as the file gives it. */
export interface Entry {
  row: number;
  fields: ImportedFields;
  contacts: ImportedContact[];
  details: Details;
}

export interface Report {
  errors: RowProblem[];
  warnings: RowProblem[];
  questions: ImportQuestion[];
}

/** A raised digit that touches a word may be part of the name, as in "Data²". */
const FOOTNOTE_MARK = /(?<=\S)(?: ?[*†‡]+| ?\[\d\]|(?: |(?<=[.)]))[¹²³⁴-⁹])$/;

/** Under "Name and address", the name ends at the first line break or comma, but not at the one in "Acme, Inc.". */
function splitName(cell: Cell | undefined, { heading }: Column): [name: Cell | undefined, address?: string] {
  if (!cell || !says(heading, 'address') || !entityFields.shape.entity_address.safeParse(cell.text).success)
    return [cell];
  const parts = cell.text.split(/(?=[,\n])/);
  const cut = parts.findIndex((part, index) => index > 0 && nameKey(part) !== '');
  if (cut < 0) return [cell];
  return [{ ...cell, text: parts.slice(0, cut).join('').replace(/,$/, '') }, parts.slice(cut).join('').slice(1).trim()];
}

function nameFault(cell: Cell | undefined, { label }: Column): string | undefined {
  if (cell?.type === 'error') return `The name under “${label}” is a formula’s error, ${cell.text}.`;
  if (!cell || !/[\p{L}\p{N}]/u.test(cell.text) || /^n\/a$/i.test(cell.text)) return `It has no name under “${label}”.`;
  const { error } = entityFields.shape.entity_name.safeParse(cell.text.replaceAll('\n', ' '));
  return error && `The name ${quoted(cell.text)} is too long. ${error.issues[0]?.message}.`;
}

function ask({ questions }: Report, question: ImportQuestion): void {
  const subject = (one: ImportQuestion): string => (one.choice === 'role_words' ? one.word : '');
  if (!questions.some((one) => subject(one) === subject(question))) questions.push(question);
}

/** A region is judged by its country, and a column that holds a marker outranks what a role implies. */
const isLate = ({ target }: Column): number => Number(target === 'entity_region' || target.startsWith('is_'));

/** Gives a reader of the table's rows, which adds to `report` what it has to say. */
export function rowReader(
  columns: Column[],
  nameColumn: Column,
  { choices, ofList, report }: { choices: ImportChoices; ofList?: Relationship; report: Report },
): (row: Row) => Entry | undefined {
  const groups = groupContactColumns(columns);
  const readers = columns
    .toSorted((one, other) => isLate(one) - isLate(other))
    .map((column) => ({ column, read: fieldReader(column, choices, ofList) }));

  return ({ number: row, hidden, cells }) => {
    const [name, address] = splitName(cells[nameColumn.index], nameColumn);
    const fault = nameFault(name, nameColumn);
    if (fault || !name) return void report.errors.push({ row, message: fault ?? '' });

    const fields: ImportedFields = { entity_name: name.text.replaceAll('\n', ' ').replace(FOOTNOTE_MARK, '') };
    if (address) fields.entity_address = address;
    const details: Details = new Map();
    const warn = (message: string): number => report.warnings.push({ row, message });
    const source: RowCells = {
      at({ index }) {
        const cell = cells[index];
        return cell && cell.type !== 'error' && !isBlank(cell) ? cell : undefined;
      },
      keep({ index, label }, reason) {
        const cell = cells[index];
        if (cell) addDetail(details, label, withLink(cell));
        if (cell && reason) warn(`${quoted(cell.text)} under “${label}” ${reason}, so it is kept in the note.`);
      },
    };

    if (hidden) warn('It is hidden or filtered out in the file, and is imported all the same.');
    if (withLink(name) !== name.text || FOOTNOTE_MARK.test(name.text)) source.keep(nameColumn);
    for (const { column, read } of readers) {
      const cell = cells[column.index];
      if (!cell || isEmptyMark(cell) || column.target === 'skip' || column === nameColumn) continue;
      if (cell.type === 'error') warn(`The formula under “${column.label}” gives ${cell.text}, so it is left out.`);
      else if (column.target === 'note' || isBlank(cell)) source.keep(column);
      if (!read || !source.at(column)) continue;
      const reading = read(cell, row, fields);
      Object.assign(fields, reading.fields);
      if (reading.question) ask(report, reading.question);
      if (reading.fault || reading.saysMore) source.keep(column, reading.fault);
    }
    return { row, fields, contacts: readContacts(groups, source), details };
  };
}

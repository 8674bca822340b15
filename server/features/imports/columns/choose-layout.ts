import type { ImportChoices } from '#contract/imports';
import { fold } from '#contract/rules/fold';
import { takesManyColumns } from '#contract/rules/import-choices';
import { Refusal } from '#server/platform/errors';
import type { Sheet } from '#server/reading/sheets/workbook';
import { sheetNamed } from '../sheet-named';
import { findTable, type Table, type Column } from './find-table';
import { followReferences } from './follow-references';
import { proposeColumns } from './propose-columns';

export interface Layout extends Table {
  columns: Column[];
  /** The sheet from which the names were looked up, if this one gives ids. */
  namesFrom?: Sheet;
}

const hasNames = (columns: Column[]): boolean => columns.some(({ target }) => target === 'entity_name');

/** The first that holds a list of names. A cover sheet may say "Company" too, but is narrow. */
function proposeSheet(sheets: Sheet[]): Sheet {
  const shown = sheets.filter(({ hidden }) => !hidden);
  const lists = shown.map((sheet) => findTable(sheet)).filter(({ columns }) => hasNames(proposeColumns(columns)));
  return (lists.find(({ columns }) => columns.length > 2) ?? lists[0])?.sheet ?? shown[0] ?? sheetNamed(sheets, '1');
}

/** A field that takes one column passes to the chosen one, and its former column is kept in the note. */
function assign(columns: Column[], [key, target]: NonNullable<ImportChoices['columns']>[number]): void {
  const column = columns.find(({ letter }) => letter === key) ?? columns.find(({ label }) => fold(label) === fold(key));
  if (!column) {
    const known = columns.map(({ letter, label }) => `${letter} (${label})`).join(', ');
    throw new Refusal(400, `The sheet has no column “${key}”. It has ${known}.`, { field: 'columns' });
  }
  for (const other of columns) if (other.target === target && !takesManyColumns(target)) other.target = 'note';
  column.target = target;
}

/** Which sheet, header and columns to read: as the person chose, and otherwise as proposed. */
export function chooseLayout(sheets: Sheet[], choices: ImportChoices): Layout {
  const table = findTable(choices.sheet ? sheetNamed(sheets, choices.sheet) : proposeSheet(sheets), choices.header_row);
  const columns = proposeColumns(table.columns);
  const followed = hasNames(columns)
    ? undefined
    : followReferences(
        table,
        sheets.filter((sheet) => sheet !== table.sheet),
      );
  if (followed) assign(columns, [followed.letter, 'entity_name']);
  for (const choice of choices.columns ?? []) assign(columns, choice);
  const isFollowed = columns.some(({ letter, target }) => letter === followed?.letter && target === 'entity_name');
  if (!followed || !isFollowed) return { ...table, columns };
  // Both sheets may have a "Description", and this one must not replace the other in the note.
  for (const column of columns) if (column.target === 'note') column.label += ` (${table.sheet.name})`;
  return { ...followed.table, columns, namesFrom: followed.from };
}

import type { ImportChoices } from '#contract/imports';
import { fold } from '#contract/rules/fold';
import { takesManyColumns } from '#contract/rules/import-choices';
import { Refusal } from '#server/platform/errors';
import type { Sheet } from '#server/reading/sheets/workbook';
import { findTable, type Table, type Column } from './find-table';
import { followReferences } from './follow-references';
import { proposeColumns } from './propose-columns';

export interface Layout extends Table {
  columns: Column[];
  /** The sheet from which the names were looked up, if this one gives ids. */
  namesFrom?: Sheet;
}

export const listOf = (names: string[]): string => names.map((name) => `“${name}”`).join(', ');

const hasNames = (columns: Column[]): boolean => columns.some(({ target }) => target === 'entity_name');

/** The first that holds a list of names. A cover sheet may say "Company" too, but is narrow. */
function proposeSheet(sheets: Sheet[]): Sheet | undefined {
  const shown = sheets.filter(({ hidden }) => !hidden);
  const lists = shown.map((sheet) => findTable(sheet)).filter(({ columns }) => hasNames(proposeColumns(columns)));
  return (lists.find(({ columns }) => columns.length > 2) ?? lists[0])?.sheet ?? shown[0] ?? sheets[0];
}

function chooseSheet(sheets: Sheet[], wanted: string | undefined): Sheet {
  const named = sheets.find(({ name }) => fold(name.trim()) === fold(wanted ?? ''));
  const sheet = wanted ? (named ?? sheets[Number(wanted) - 1]) : proposeSheet(sheets);
  if (sheet) return sheet;
  const message = `The file has no sheet “${wanted}” with anything in it. Choose from ${listOf(sheets.map(({ name }) => name))}.`;
  throw new Refusal(400, message, { field: 'sheet' });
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
  const table = findTable(chooseSheet(sheets, choices.sheet), choices.header_row);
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

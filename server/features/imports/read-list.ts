import type { ImportChoices, ImportPreview } from '#contract/imports';
import { RELATIONSHIPS, type Relationship } from '#contract/rules/import-choices';
import type { Sheet } from '#server/reading/sheets/workbook';
import { chooseLayout, type Layout } from './columns/choose-layout';
import { filled, HEADER_SEARCH_ROWS, type Column } from './columns/find-table';
import { dataRows } from './data-rows';
import { rowReader, type Entry, type Report } from './read-row';
import { impliedBy } from './values/roles';
import { quoted, said, sampleOf } from './wording';

/** What a file says, before it is compared with any account. */
export interface EntityList extends Omit<ImportPreview, 'rows' | 'counts'> {
  entries: Entry[];
  /** The rows that a person has said are the entity of a like name. */
  sameRows: number[];
}

function warningsOnLayout(sheets: Sheet[], { sheet, columns, headerRow, namesFrom }: Layout): string[] {
  const labels = (test: (column: Column) => boolean): string[] =>
    columns.filter((column) => column.values.length > 0 && test(column)).map(({ label }) => label);
  const above = sheet.rows
    .filter(({ number }) => number < headerRow)
    .map((row) => quoted(filled(row)[0]?.text ?? '').slice(1, -1));
  const others = sheets.filter((one) => one !== sheet).map(({ name, hidden }) => (hidden ? `${name} (hidden)` : name));
  return [
    ...said(
      others,
      `Only the sheet “${sheet.name}” is read. Import these one at a time, if they list entities or contacts`,
    ),
    ...said(namesFrom ? [namesFrom.name] : [], 'Each row’s entity is found by its id on another sheet'),
    ...said(above.slice(0, 5), `What stands above the headings in row ${headerRow} is left out`),
    ...said(
      labels(({ target }) => target === 'note'),
      'These columns fit no field, and are kept in a note',
    ),
    ...said(
      labels(({ target }) => target === 'skip'),
      'These columns are left out',
    ),
  ];
}

export function readList(sheets: Sheet[], choices: ImportChoices): EntityList {
  const layout = chooseLayout(sheets, choices);
  const nameColumn = layout.columns.find(({ target }) => target === 'entity_name');
  const ofList: Relationship | undefined = nameColumn && !layout.namesFrom ? impliedBy(nameColumn.heading) : undefined;
  const notices = warningsOnLayout(sheets, layout);
  if (ofList && !choices.role)
    notices.push(
      `The heading “${nameColumn?.label}” is taken to mean, where no role is given: ${RELATIONSHIPS[ofList]}.`,
    );

  const { rows, leftOut, nextTable } = nameColumn
    ? dataRows(layout, nameColumn.index)
    : { rows: [], leftOut: [], nextTable: undefined };
  const report: Report = { errors: [], warnings: leftOut, questions: [] };
  const read = nameColumn && rowReader(layout.columns, nameColumn, { choices, ofList, report });
  const entries = rows.flatMap((row) => read?.(row) ?? []);

  return {
    ...report,
    entries,
    sameRows: (choices.like_rows ?? []).filter(([, answer]) => answer === 'same').map(([row]) => Number(row)),
    warnings: [...notices.map((message) => ({ message })), ...report.warnings],
    role: choices.role ?? ofList ?? 'none',
    sheets: sheets.map(({ name, hidden }) => ({ name, hidden })),
    sheet: layout.sheet.name,
    header_row: layout.headerRow,
    first_rows: layout.sheet.rows
      .filter((row, index) => index < HEADER_SEARCH_ROWS || row.number === nextTable)
      .map((row) => ({ row: row.number, text: sampleOf(filled(row).map(({ text }) => text)) })),
    columns: layout.columns.map(({ letter, label, values, target }) => ({
      letter,
      heading: label,
      sample: sampleOf(values.slice(0, 3).map(({ text }) => text)),
      target,
    })),
  };
}

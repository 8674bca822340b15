import { isDeepStrictEqual } from 'node:util';
import type { RegisterChoices } from '#contract/ropa-imports';
import type { RopaTarget } from '#contract/rules/import-choices';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { DERIVED_HEADINGS, REFERENCE, SHEET_NAMES } from '#contract/rules/ropa-sheets';
import type { Row, Sheet } from '#server/reading/sheets/workbook';
import { addDetail } from '../../imported-note';
import { sheetNamed } from '../../sheet-named';
import { dateReader } from '../../values/dates';
import { quoted, said } from '../../wording';
import { assertColumnsExist, describeColumns, warningsOnColumns, type Shown } from '../describe-columns';
import { chosenTarget } from '../map-columns';
import { readRole } from '../read-role';
import { ask, placeIn, type Entry, type Register, type Report } from '../register';
import { exportTable, type ExportColumn, type ExportTable } from './export-table';
import { addTransfers, transfersTable } from './read-transfers';

const HEADINGS = {
  ...ROPA_LABELS,
  reference: REFERENCE,
  transfers: DERIVED_HEADINGS.transfers,
  standing: DERIVED_HEADINGS.standing,
};
type Key = keyof typeof HEADINGS;

const DERIVED: string[] = [HEADINGS.reference, HEADINGS.transfers, HEADINGS.standing];

function targetOf(column: ExportColumn<Key>, choices: RegisterChoices): RopaTarget {
  const { key = 'note' } = column;
  return (
    chosenTarget(column, choices) ?? (key === 'reference' || key === 'transfers' || key === 'standing' ? 'skip' : key)
  );
}

function rowReader(
  { columns, rows }: ExportTable<Key>,
  choices: RegisterChoices,
  report: Report,
): (row: Row, place: string) => Entry {
  const readers = columns.map((column) => ({
    ...column,
    target: targetOf(column, choices),
    readDate: dateReader(
      column.label,
      rows.flatMap(({ cells }) => cells[column.index] ?? []),
      choices.date_order,
    ),
  }));
  return ({ cells }, place) => {
    const entry: Entry = {
      place,
      fields: choices.role ? { user_role: choices.role } : {},
      details: new Map(),
      implied: [],
      isExport: true,
    };
    const { fields, details } = entry;
    for (const { index, label, target, readDate } of readers) {
      const cell = cells[index];
      if (!cell || target === 'skip') continue;
      const keep = (fault: string): void => {
        addDetail(details, label, cell.text);
        report.warnings.push({
          message: `${place}: ${quoted(cell.text)} under “${label}” ${fault}, so it is kept in the note.`,
        });
      };
      if (target === 'note') addDetail(details, label, cell.text);
      else if (target === 'linked_entities') fields[target] = cell.text.split('\n');
      else if (target === 'user_role') {
        const role = readRole(cell.text);
        if (role) fields.user_role = role;
        else keep('is not a role that Proviso knows');
      } else if (target === 'review_date' || target === 'last_updated') {
        const reading = readDate(cell, place);
        ask(report, reading?.question);
        if (reading?.date) fields[target] = reading.date;
        else if (!reading) keep('is not a whole date');
      } else fields[target] = [fields[target], cell.written ?? cell.text].filter(Boolean).join('\n');
    }
    return entry;
  };
}

/** Proviso's own workbook is read to the letter: "Example: …" or "n/a" in it is what somebody typed. */
export function readExport(sheets: Sheet[], choices: RegisterChoices): Register | undefined {
  const wanted = choices.sheet ? [sheetNamed(sheets, choices.sheet)] : sheets;
  const tables = wanted.flatMap((sheet) => exportTable(sheet, HEADINGS) ?? []);
  if (tables.length === 0 || choices.header_row !== undefined) return undefined;
  assertColumnsExist(
    tables.flatMap(({ columns }) => columns),
    choices,
  );

  const report: Report = { warnings: [], errors: [], questions: [] };
  const entries: Entry[] = [];
  const byReference = new Map<string, Entry>();
  const shown: Shown[] = [];
  for (const table of tables) {
    const read = rowReader(table, choices, report);
    for (const source of table.columns) {
      const [target, cells] = [targetOf(source, choices), table.rows.flatMap((row) => row.cells[source.index] ?? [])];
      shown.push({ source, target }, ...cells.slice(0, 3).map(({ text }) => ({ source, target, text })));
    }
    for (const row of table.rows) {
      const entry = read(row, placeIn(sheets.length > 1 ? table.sheet.name : undefined, `row ${row.number}`));
      const reference = table.cellAt(row, 'reference')?.text;
      const twin = reference && byReference.get(reference);
      // A record of both roles stands on both sheets.
      if (twin && twin.fields.user_role === 'Both' && isDeepStrictEqual(twin.fields, entry.fields)) continue;
      entries.push(entry);
      if (reference && !twin) byReference.set(reference, entry);
    }
  }

  const transfers = sheets.flatMap((sheet) => transfersTable(sheet) ?? []);
  for (const table of transfers) addTransfers(table, byReference, report, choices.date_order);
  const read = new Set([...tables, ...transfers].map(({ sheet }) => sheet));
  const others = sheets
    .filter((sheet) => !read.has(sheet) && sheet.name !== SHEET_NAMES.company)
    .map(({ name }) => name);
  const columns = describeColumns(shown);
  const hasEntities = tables.some(({ rows, cellAt }) =>
    rows.some((row) => cellAt(row, 'standing')?.text.startsWith('Entity')),
  );
  const notices = [
    'This is an export of Proviso’s. Its company details and the columns that Proviso works out are left out.',
    ...(hasEntities ? ['An entity’s record that this account lacks becomes a custom record.'] : []),
    ...said(others, 'These sheets are not read'),
    ...(transfers.length === 0 && columns.some(({ heading, sample }) => heading === HEADINGS.transfers && sample)
      ? ['The file has no sheet of transfers, so only those that the records’ text names are known.']
      : []),
    ...warningsOnColumns(columns.filter(({ heading, target }) => target !== 'skip' || !DERIVED.includes(heading))),
  ];
  return {
    ...report,
    entries,
    columns,
    warnings: [...notices.map((message) => ({ message })), ...report.warnings],
    sheets: sheets.map(({ name, hidden }) => ({ name, hidden })),
    table: null,
    first_rows: [],
    has_examples: false,
  };
}

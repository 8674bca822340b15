import type { DateOrder } from '#contract/rules/import-choices';
import { DERIVED_HEADINGS, RECORDED, REFERENCE } from '#contract/rules/ropa-sheets';
import {
  DESTINATIONS,
  destinationName,
  HR_DATA,
  REGIME_LABELS,
  TRANSFER_LABELS,
  TRANSFER_TOOLS,
} from '#contract/rules/transfers';
import { newTransfer } from '#contract/transfers';
import type { Cell, Sheet } from '#server/reading/sheets/workbook';
import { readYesNo } from '../../values/answers';
import { dateReader } from '../../values/dates';
import { wordsOf } from '../headings/read-label';
import { ask, placeIn, type Entry, type Report } from '../register';
import { exportTable, type ExportTable } from './export-table';

const HEADINGS = {
  ...TRANSFER_LABELS,
  reference: REFERENCE,
  rests_on: DERIVED_HEADINGS.restsOn,
  assessment: DERIVED_HEADINGS.assessment,
  recorded: RECORDED,
};
type Field = keyof typeof TRANSFER_LABELS;
type Table = ExportTable<keyof typeof HEADINGS>;

/** A word that is none of the labels is passed on, for the schema to refuse. */
function byLabel(labels: Record<string, string>): (cell: Cell) => string {
  const keys = new Map(Object.entries(labels).map(([key, label]) => [wordsOf(label), key]));
  return ({ text }) => keys.get(wordsOf(text)) ?? text;
}

const yesOrNo = ({ text }: Cell): boolean | string => readYesNo(text) ?? text;
const asWritten = ({ text, written }: Cell): string => (written ?? text).replace(/[\n\t]/g, ' ');

export const transfersTable = (sheet: Sheet): Table | undefined => exportTable(sheet, HEADINGS);

/** Gives each record the transfers that bear its reference. */
export function addTransfers(table: Table, entries: Map<string, Entry>, report: Report, order?: DateOrder): void {
  const { sheet, rows, cellAt } = table;
  function dates(field: Field): (cell: Cell, place: string) => string | null {
    const read = dateReader(
      TRANSFER_LABELS[field],
      rows.flatMap((row) => cellAt(row, field) ?? []),
      order,
    );
    return (cell, place) => {
      const reading = read(cell, place);
      ask(report, reading?.question);
      return reading ? (reading.date ?? null) : cell.text;
    };
  }
  const readers: Record<Field, (cell: Cell, place: string) => unknown> = {
    destination: byLabel(Object.fromEntries(DESTINATIONS.map((code) => [code, destinationName(code)]))),
    recipient: asWritten,
    regime: byLabel(REGIME_LABELS),
    tool: byLabel(TRANSFER_TOOLS),
    fallback: byLabel(TRANSFER_TOOLS),
    date_checked: dates('date_checked'),
    uk_addendum: yesOrNo,
    uk_extension: yesOrNo,
    certified_until: dates('certified_until'),
    hr_data: byLabel(HR_DATA),
    assessment_reference: asWritten,
  };

  // A transfer that was never recorded is only named in the record's text, from which it is read again.
  for (const row of rows.filter((one) => readYesNo(cellAt(one, 'recorded')?.text ?? '') !== false)) {
    const place = placeIn(sheet.name, `row ${row.number}`);
    const given = (Object.keys(readers) as Field[]).flatMap((field) => {
      const cell = cellAt(row, field);
      return cell ? [[field, readers[field](cell, place)]] : [];
    });
    const { data, error } = newTransfer.safeParse(Object.fromEntries(given));
    const entry = entries.get(cellAt(row, 'reference')?.text ?? '');
    if (error) {
      const heading = TRANSFER_LABELS[error.issues[0]?.path[0] as Field];
      report.errors.push({ message: `${place}: The transfer’s “${heading}” is not one that Proviso can read.` });
    } else if (entry) (entry.fields.transfers ??= []).push(data);
    else
      report.warnings.push({
        message: `${place}: No record that is read has this reference, so the transfer is left out.`,
      });
    if (entry && cellAt(row, 'assessment'))
      report.warnings.push({
        message: `${place}: An import links no assessment. If the transfer is new, link it again.`,
      });
  }
}

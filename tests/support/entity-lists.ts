import { importChoices } from '#contract/imports';
import { planImport } from '#server/features/imports/plan-import';
import { readList } from '#server/features/imports/read-list';
import { readWorkbook } from '#server/reading/sheets/read-workbook';

/** What importing a list would do to an empty account. */
export const plan = (file, choices = {}) =>
  planImport(readList(readWorkbook(Buffer.from(file)), importChoices.parse(choices)), []);
export const preview = (file, choices?) => plan(file, choices).preview;
export const valuesOf = (field, file, choices?) => preview(file, choices).rows.map((row) => row[field]);
export const warningsOf = (file) =>
  preview(file)
    .warnings.map(({ row = '', message }) => `${row} ${message}`)
    .join('\n');
export const column = (heading, values, name = 'Name') =>
  [`${name};${heading}`, ...values.map((value, index) => `Company ${index};${value}`)].join('\n');

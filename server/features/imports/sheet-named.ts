import { fold } from '#contract/rules/fold';
import { Refusal } from '#server/platform/errors';
import type { Sheet } from '#server/reading/sheets/workbook';
import { listOf } from './wording';

/** By its name, or by its place from 1. */
export function sheetNamed(sheets: Sheet[], wanted: string): Sheet {
  const sheet = sheets.find(({ name }) => fold(name.trim()) === fold(wanted)) ?? sheets[Number(wanted) - 1];
  if (sheet) return sheet;
  const message = `The file has no sheet “${wanted}” with anything in it. Choose from ${listOf(sheets.map(({ name }) => name))}.`;
  throw new Refusal(400, message, { field: 'sheet' });
}

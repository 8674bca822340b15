import { describe, expect, test } from 'vitest';
import { registerChoices } from '#contract/ropa-imports';
import { readWorkbook } from '#server/reading/sheets/read-workbook';
import { ENGLISH } from '../../../../tests/support/registers/english';
import { FRENCH } from '../../../../tests/support/registers/french';
import { GERMAN } from '../../../../tests/support/registers/german';
import { asCsv, asXlsx } from '../../../../tests/support/registers/grid';
import { planRegister } from './plan-register';
import { readRegisterFile } from './read-register-file';

function read(file, choices = {}) {
  const { preview } = planRegister(readRegisterFile(readWorkbook(Buffer.from(file)), registerChoices.parse(choices)));
  return { ...preview, said: preview.warnings.map(({ message }) => message).join('\n') };
}

function expectActivities(rows, activities) {
  const matchers = activities.map((activity) =>
    Object.fromEntries(
      Object.entries(activity).map(([field, value]) => [
        field,
        value instanceof RegExp ? expect.stringMatching(value) : value,
      ]),
    ),
  );
  const given = rows.map((row, index) =>
    Object.fromEntries(Object.keys(activities[index] ?? row).map((field) => [field, row[field]])),
  );
  expect(given).toEqual(matchers);
}

describe.each([...ENGLISH, ...FRENCH, ...GERMAN])('$title', ({ sheets, activities, warnings = [] }) => {
  test('gives its activities', () => {
    const { rows, errors, questions, said } = read(asXlsx(sheets));
    expectActivities(rows, activities);
    expect([errors, questions]).toEqual([[], []]);
    for (const warning of warnings) expect(said).toMatch(warning);
  });

  const [sheet, second] = Object.values(sheets);
  if (!second)
    test('gives the same as CSV, which has no merged cells', () => {
      for (const separator of ',;\t') expectActivities(read(asCsv(sheet, separator)).rows, activities);
    });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { registerChoices } from '#contract/ropa-imports';
import { readWorkbook } from '#server/reading/sheets/read-workbook';
import { ENGLISH } from '../../../../tests/support/registers/english';
import { FRENCH } from '../../../../tests/support/registers/french';
import { UNTIDY } from '../../../../tests/support/registers/untidy';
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

describe.each([...ENGLISH, ...FRENCH, ...GERMAN, ...UNTIDY])('$title', ({ sheets, activities, warnings = [] }) => {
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

describe('choices', () => {
  const NO_HEADINGS = 'Payroll,Paying staff\nAudit,Checking books\n';

  test('map a file that has no headings', () => {
    const { rows } = read(NO_HEADINGS, { header_row: '0', columns: 'A=activity_name,B=purpose_processing' });
    expect(rows).toMatchObject([{ name: 'Payroll', purpose_processing: 'Paying staff' }, { name: 'Audit' }]);
  });

  test('move the name to another column, and keep the former one', () => {
    const file = 'Activity,Purpose,Data subjects,Short title\nP-7,Paying staff,Staff,Payroll\n';
    expect(read(file, { columns: 'short title=activity_name' }).rows).toMatchObject([
      { activity_name: 'Payroll', comments: 'Imported details\nActivity: P-7' },
    ]);
    expect(() => read(file, { columns: 'Colour=skip' })).toThrow('no column “Colour”');
  });

  test('bring in the examples, or one sheet alone', () => {
    const file = asXlsx(ENGLISH[0].sheets);
    expect(read(file, { keep_examples: 'true' }).rows).toHaveLength(4);
    expect(read(file, { sheet: 'examples' }).rows).toMatchObject([{ name: 'Seed orders' }]);
  });
});

test('"nil" is the answer that there is none, and a dash is no answer', () => {
  const [row] = read('Purpose,Recipients,Third countries,Safeguards,Retention\nPayroll,nil,Aucun,n/a,-\n').rows;
  expect([row.recipients, row.countries, row.safeguards, row.retention_schedule]).toEqual([
    'None',
    'None',
    'None',
    undefined,
  ]);
});

test('a social security number is data, and no security measure', () => {
  const form =
    'Activity | Payroll\nPurpose | Paying\n\nPersonal data | Description | Retention\nSocial security number | Nine digits | 6 years';
  expect(read(asXlsx({ Form: form })).rows).toMatchObject([
    {
      personal_data_processed: 'Social security number: Nine digits',
      retention_schedule: 'Social security number: 6 years',
    },
  ]);
});

test('a full row that lacks its name is an activity, and repeated headings are not', () => {
  const header = 'Activity,Purpose,Data subjects,Personal data,Retention';
  const { rows, said } = read(
    [header, 'Payroll,Paying,Staff,Pay,6 years', ',Hiring,Applicants,CV,1 year', header].join('\n'),
  );
  expect(rows.map(({ name }) => name)).toEqual(['Payroll', 'Hiring']);
  expect(said).toContain('Row 4: “Activity” starts a second header');
});

test('whatever is typed into a table reaches a record, or a warning names its row', () => {
  const cell = fc.oneof(fc.constant(''), fc.stringMatching(/^zq[a-z]{6}$/));
  const property = fc.property(
    fc.array(fc.array(cell, { minLength: 6, maxLength: 7 }), { minLength: 1, maxLength: 6 }),
    (table) => {
      const header = 'Activity,Purpose,Data subjects,Our role,Next review,Colour';
      const { rows, errors, said } = read(
        [header, 'Payroll,Paying,Staff,Controller,,Red', ...table.map((cells) => cells.join(','))].join('\n'),
      );
      const [saved, told] = [JSON.stringify(rows), said + JSON.stringify(errors)];
      for (const [index, cells] of table.entries())
        if (!told.includes(`Row ${index + 3}:`)) for (const text of cells) expect(saved).toContain(text);
    },
  );
  fc.assert(property, { seed: 30, numRuns: 100 });
});

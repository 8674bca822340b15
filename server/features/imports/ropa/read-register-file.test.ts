import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { registerChoices } from '#contract/ropa-imports';
import { readWorkbook } from '#server/reading/sheets/read-workbook';
import { ENGLISH } from '../../../../tests/support/registers/english';
import { FRENCH } from '../../../../tests/support/registers/french';
import { GERMAN } from '../../../../tests/support/registers/german';
import { asCsv, asXlsx } from '../../../../tests/support/registers/grid';
import { HOME_MADE } from '../../../../tests/support/registers/home-made';
import { ORGANISATIONS } from '../../../../tests/support/registers/organisations';
import { REGULATORS } from '../../../../tests/support/registers/regulators';
import { SECTORS } from '../../../../tests/support/registers/sectors';
import { UNTIDY } from '../../../../tests/support/registers/untidy';
import { planRegister } from './plan-register';
import { readRegisterFile } from './read-register-file';

function read(file, choices = {}) {
  const { preview } = planRegister(readRegisterFile(readWorkbook(Buffer.from(file)), registerChoices.parse(choices)));
  return { ...preview, said: preview.warnings.map(({ message }) => message).join('\n') };
}

/** Of each row, the fields that its activity speaks of. One that fits its pattern is given as that pattern. */
function compared(rows, activities) {
  return rows.map((row, index) =>
    Object.fromEntries(
      Object.entries(activities[index] ?? row).map(([field, wanted]) => [
        field,
        wanted instanceof RegExp && wanted.test(row[field] ?? '') ? wanted : row[field],
      ]),
    ),
  );
}

const REGISTERS = [
  ...ENGLISH,
  ...FRENCH,
  ...GERMAN,
  ...UNTIDY,
  ...REGULATORS,
  ...ORGANISATIONS,
  ...HOME_MADE,
  ...SECTORS,
];

test.each(REGISTERS)('reads $title', ({ sheets, activities, warnings = [] }) => {
  const { rows, errors, questions, said } = read(asXlsx(sheets));
  expect(compared(rows, activities)).toEqual(activities);
  expect([errors, questions]).toEqual([[], []]);
  for (const warning of warnings) expect(said).toMatch(warning);
});

test.each(REGISTERS.filter(({ sheets }) => Object.keys(sheets).length === 1))(
  'reads as CSV, without its merges, $title',
  ({ sheets, activities }) => {
    for (const separator of ',;\t')
      expect(compared(read(asCsv(Object.values(sheets)[0], separator)).rows, activities)).toEqual(activities);
  },
);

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
  const tables = fc.array(fc.array(cell, { minLength: 6, maxLength: 7 }), { minLength: 1, maxLength: 6 });
  const start = ['Activity,Purpose,Data subjects,Our role,Next review,Colour', 'Payroll,Paying,Staff,Controller,,Red'];
  for (const table of fc.sample(tables, { seed: 30, numRuns: 100 })) {
    const { rows, errors, said } = read([...start, ...table.map((cells) => cells.join(','))].join('\n'));
    const [saved, told] = [JSON.stringify(rows), said + JSON.stringify(errors)];
    const unmentioned = table.filter((_cells, index) => !told.includes(`Row ${index + 3}:`));
    expect(unmentioned.flat().filter((text) => !saved.includes(text))).toEqual([]);
  }
});

test.each([
  ['☐ Guests ☒ Staff', 'Staff'],
  ['Guests ☐ Staff ☒', 'Staff'],
  ['[x] Staff; [ ] Guests; [X] Pupils', 'Staff\nPupils'],
  ['Staff ✅', 'Staff ✅'],
])('of the boxes in "%s", only the ticked count', (cell, subjects) => {
  expect(read(`Activity,Purpose,Data subjects\nPayroll,Paying,"${cell}"\n`).rows[0].data_subjects).toBe(subjects);
});

test('an activity’s sheet may be called "Help desk"', () => {
  const form = (name) => `Activity | ${name}\nPurpose | Serving\nData subjects | Customers\nRetention | 1 year`;
  const { rows } = read(asXlsx({ Help: form('Its name'), 'Help desk': form('Help desk'), Sales: form('Sales') }));
  expect(rows.map(({ name }) => name)).toEqual(['Help desk', 'Sales']);
});

test('a column of "Checked" beside a form is no second activity', () => {
  const lines = ['Activity,Payroll', 'Purpose,Paying', 'Data subjects,Staff', 'Recipients,Bank', 'Retention,6 years'];
  const { rows, said } = read(lines.map((line) => `${line},Checked`).join('\n'));
  expect(rows).toMatchObject([{ activity_name: 'Payroll', recipients: 'Bank' }]);
  expect(said).toContain('Column C: It stands beside the answers');
});

describe('says where it may be wrong', () => {
  const START = 'Activity,Purpose,Data subjects';

  test('a bare "Yes" names no country, and "No" on a checklist is not "None"', () => {
    const { rows, said } = read(`${START},Transfers abroad?,Retention agreed?\nPayroll,Paying,Staff,Yes,No\n`);
    expect([rows[0].countries, rows[0].retention_schedule]).toEqual([undefined, undefined]);
    expect(rows[0].comments).toContain('Transfers abroad?: Yes\nRetention agreed?: No');
    expect(said).toContain('does not say which');
  });

  test('a column is known by its values, unless it is chosen or the field has another', () => {
    const file = `${START},Horizon\nPayroll,Paying,Staff,6 years\n`;
    expect(read(file).rows[0].retention_schedule).toBe('6 years');
    expect(read(file).said).toContain('“Horizon” is no heading that Proviso knows, and is taken for “Retention”');
    expect(read(file, { columns: 'Horizon=note' }).said).not.toContain('is taken for');
    expect(read(`${START},Horizon,Retention\nPayroll,Paying,Staff,6 years,1 year\n`).rows[0].retention_schedule).toBe(
      '1 year',
    );
  });

  test('columns share a field', () => {
    expect(read(`${START},Recipients,Processors\nPayroll,Paying,Staff,Bank,Bureau\n`).said).toMatch(
      /all go into “Categories of recipients”.*Processors/,
    );
  });
});

import { test } from 'vitest';
import { importCalls } from '#contract/imports';
import { ropaImportCalls } from '#contract/ropa-imports';
import { planImport } from '#server/features/imports/plan-import';
import { readList } from '#server/features/imports/read-list';
import { planRegister } from '#server/features/imports/ropa/plan-register';
import { readRegisterFile } from '#server/features/imports/ropa/read-register-file';
import { readWorkbook } from '#server/reading/sheets/read-workbook';
import { expectSurvival } from '../support/fuzz/expect-survival';
import { ODS, XLSX } from '../support/fuzz/fixtures';
import { LINES, mutate, mutateArchive, oddValue, WORDS } from '../support/fuzz/mutate';
import { ENGLISH } from '../support/registers/english';
import { FRENCH } from '../support/registers/french';
import { GERMAN } from '../support/registers/german';
import { asCsv, asXlsx } from '../support/registers/grid';
import { REGULATORS } from '../support/registers/regulators';
import { UNTIDY } from '../support/registers/untidy';

const REGISTERS = [...ENGLISH, ...FRENCH, ...GERMAN, ...REGULATORS, ...UNTIDY];

const VENDORS = `
Vendor | Role | Country | Signed | Contact | Email | Phone | Active | Address | Notes
Example Hosting Ltd | Processor | Ireland | 03/04/2024 | Ann Example (DPO) | ann@example.com | +353 1 555 0100 | yes | 1 Quay, Dublin | Renewed
Example Mail GmbH | Customer | DE | 3. März 2023 | Bo <bo@example.com>; Cy | n/a | 030 555 | no | Berlin | -
Total | 2`;

/** Both importers get each file, and their previews must be fit to send. */
function preview(file, dice) {
  const sheets = readWorkbook(Buffer.from(file));
  const choices = dice.oneIn(4) ? { header_row: dice.below(4) } : {};
  importCalls['/api/import/entities/preview'].output.parse(planImport(readList(sheets, choices), []).preview);
  ropaImportCalls['/api/import/ropa/preview'].output.parse(planRegister(readRegisterFile(sheets, choices)).preview);
}

function mutateGrid(sheet, dice) {
  const odd = () => oddValue(dice).repeat(dice.pick([1, 1, 300]));
  return mutate(sheet, dice.pick([LINES, WORDS, /[^|\n]+|[^]/g]), dice, odd);
}

test('XLSX', () => expectSurvival('xlsx', 200, (dice) => preview(mutateArchive(XLSX, dice), dice)));

test('ODS', () => expectSurvival('ods', 200, (dice) => preview(mutateArchive(ODS, dice), dice)));

test('CSV', () =>
  expectSurvival('csv', 150, (dice) =>
    preview(mutate(asCsv(VENDORS, dice.pick([',', ';', '\t'])), WORDS, dice), dice),
  ));

test('lists of entities', () =>
  expectSurvival('lists', 150, (dice) => preview(asXlsx({ A: mutateGrid(VENDORS, dice) }), dice)));

test('registers', () =>
  expectSurvival('registers', 150, (dice) => {
    const sheets = Object.entries(dice.pick(REGISTERS).sheets).map(([name, sheet]) => [name, mutateGrid(sheet, dice)]);
    preview(asXlsx(Object.fromEntries(sheets)), dice);
  }));

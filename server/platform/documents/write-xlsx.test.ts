import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeXlsx } from './write-xlsx';

async function sheetOf(columnCount: number) {
  const columns = Array.from({ length: columnCount }, (_, index) => ({ heading: `Column ${index}`, width: 40 }));
  const file = await writeXlsx([{ name: 'List', columns, rows: [columns.map(() => 'Text')] }]);
  return strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml'] ?? new Uint8Array());
}

it('keeps the first column in view, and prints each row on one landscape page', async () => {
  const sheet = await sheetOf(6);
  expect(sheet).toContain('xSplit="1"');
  expect(sheet).toMatch(/<worksheet[^>]*><sheetPr><pageSetUpPr fitToPage="1"\/>/);
  expect(sheet).toMatch(/<pageSetup [^>]*orientation="landscape" fitToHeight="0"/);
});

it('does not shrink a sheet that is too wide to be read on one page', async () => {
  expect(await sheetOf(20)).not.toContain('fitToPage');
});

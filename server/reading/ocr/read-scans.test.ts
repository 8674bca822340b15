import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentOf, pageTexts } from '../../../tests/support/documents/outline';
import { buildPdf } from '../../../tests/support/documents/pdf';
import { scanPdf } from '../../../tests/support/documents/scan';
import { readDocument } from '../read-document';

const ENGLISH =
  'When the service ends the supplier erases every record that it holds for the client, and confirms in writing that no copy is left.';
const page = (text) => (pen) => pen.paragraphs([text], { size: 12 });
const centre = ([, , left, top, width, height]) => [left + width / 2, top + height / 2];

test('recognises only the scanned pages, with progress, and writes no file', async () => {
  const before = readdirSync('.');
  const file = await scanPdf(await buildPdf(page('Typed.'), page(ENGLISH), () => {}), { pages: [2, 3], tilt: 1 });
  const steps = [];
  const { document } = await readDocument(file, { onProgress: ({ done, total }) => steps.push(`${done}/${total}`) });
  expect(pageTexts(document)).toEqual(['Typed.', ENGLISH, '']);
  expect(document.pages.map(({ source }) => source)).toEqual(['text', 'ocr', 'unread']);
  expect([...new Set(steps)]).toEqual(['0/2', '1/2', '2/2']);
  expect(document.notes[0]).toMatch(/^Page 2 was read by text recognition/);
  expect(readdirSync('.').filter((name) => name.includes('traineddata') && !before.includes(name))).toEqual([]);
});

test.each([
  [0, ([x, y]) => [x, y]],
  [90, ([x, y]) => [1 - y, x]],
  [180, ([x, y]) => [1 - x, 1 - y]],
])('boxes the words of a scan that is turned by %i degrees', async (rotation, turn) => {
  const original = await buildPdf(page(ENGLISH));
  const scanned = await readDocument(await scanPdf(original, { rotation }));
  expect(scanned.document.text).toBe(ENGLISH);
  for (const [index, box] of (await readDocument(original)).words[0].entries()) {
    const [[x, y], [foundX, foundY]] = [turn(centre(box)), centre(scanned.words[0][index])];
    expect(Math.hypot(x - foundX, y - foundY)).toBeLessThan(0.01);
  }
});

test('reads each page in its own language', async () => {
  const texts = [
    'Der Anbieter löscht die Daten und bestätigt das dem Kunden, der die Maßnahmen auf Wunsch mit den Prüfern durchgeht.',
    'Le prestataire efface les données et prévient le client par écrit dans les délais fixés pour une même opération.',
    'El proveedor borra los datos del cliente y confirma la supresión por escrito, con una copia para su compañía al año.',
    'De leverancier wist de kopieën van het bestand en zorgt dat een klant niet voor de beëindiging op het werk hoeft te wachten.',
  ];
  expect(pageTexts(await documentOf(await scanPdf(await buildPdf(...texts.map(page)))))).toEqual(texts);
});

test('a scanned table keeps its rows, though its cells look like columns of prose', async () => {
  const rows = [
    [
      'The purpose for which the supplier handles the records of the client',
      'To host the booking system and to keep the backups that are made each night',
    ],
    [
      'The people whose records the supplier holds on behalf of the client',
      'Passengers of the ferries and the members of the crews that work on them',
    ],
    [
      'The time for which the supplier may keep the records that it holds',
      'Until the service ends and then for thirty more days in the backups alone',
    ],
  ];
  const table = await buildPdf((pen) => {
    for (const y of [124, 166, 208, 250]) pen.rule(y);
    rows.forEach((cells, row) =>
      cells.forEach((cell, column) => pen.paragraphs([cell], { x: 72 + column * 236, y: 140 + row * 42, width: 215 })),
    );
  });
  expect((await documentOf(await scanPdf(table, { tilt: 0.8 }))).text).toBe(
    rows.map((cells) => cells.join('\t')).join('\n'),
  );
});

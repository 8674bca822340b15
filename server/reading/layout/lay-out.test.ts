import { expect, test } from 'vitest';
import { documentOf, outlineOf, pageTexts } from '../../../tests/support/documents/outline';
import { buildPdf } from '../../../tests/support/documents/pdf';
import { readDocument } from '../read-document';

const ERASURE =
  'When the service ends the supplier erases every record that it holds for the client, and confirms in writing that no copy is left in any of its systems or archives.';
const AUDIT =
  'Once a year the client may send an inspector of its own choice, who is given access to the premises and to all the papers that bear on the handling of the records.';
const OPENING = 'The supplier tells the client of any loss of records, whatever its cause may be, no later than';

const lines = (pen, texts, type = {}) =>
  texts.forEach((text, index) => pen.line(text, { ...type, y: (type.y ?? 140) + index * 14 }));

test('tells headings, paragraphs and items apart', async () => {
  const file = await buildPdf((pen) => {
    pen.line('Hosting terms', { size: 20, y: 100 });
    pen.line('Ending the service', { bold: true });
    pen.paragraphs([ERASURE, `2.1 ${AUDIT}`], { y: 160 });
    lines(pen, ['(a) logs; and', '(b) keys.', '• badges'], { y: 270 });
    pen.page.drawCircle({ x: 76, y: 842 - 309, size: 1.5 });
    pen.line('passes', { x: 86, y: 312 });
  });
  expect(await outlineOf(file)).toEqual([
    'heading 1: Hosting terms',
    'heading 3: Ending the service',
    `paragraph: ${ERASURE}`,
    `item 2: 2.1 ${AUDIT}`,
    'item 2: (a) logs; and',
    'item 2: (b) keys.',
    'item 1: badges',
    'item 1: passes',
  ]);
});

test('a sentence stays whole across a footnote, a footer and a header', async () => {
  const pages = [[ERASURE, OPENING], ['48 hours after it learns of the loss.'], [AUDIT]].map(
    (texts, index) => (pen) => {
      pen.line('Lantern hosting terms', { y: 40, size: 8 });
      pen.paragraphs(texts);
      if (index === 0) pen.line('1 Backups count as copies.', { y: 720, size: 8 });
      pen.line(`Confidential, page ${index + 1} of 3`, { y: 810, size: 8 });
    },
  );
  const { document, words } = await readDocument(await buildPdf(...pages));
  expect(document.text.split('\n')).toEqual([
    ERASURE,
    '1 Backups count as copies.',
    `${OPENING} 48 hours after it learns of the loss.`,
    AUDIT,
  ]);
  expect(pageTexts(document)[1]).toBe('48 hours after it learns of the loss.');
  expect(words.map((page) => page.map(([start, end]) => document.text.slice(start, end)))).toEqual(
    pageTexts(document).map((text) => text.split(/\s/)),
  );
});

test('annex headings at the top of their pages are no running header', async () => {
  const file = await buildPdf(...[1, 2, 3].map((number) => (pen) => pen.line(`Annex ${number}`, { y: 70 })));
  expect((await documentOf(file)).text).toBe('Annex 1\nAnnex 2\nAnnex 3');
});

test.each([
  ['confi-', 'dential', 'confidential'],
  ['sub-', 'processors', 'sub-processors'],
  ['client-', 'specific', 'client-specific'],
  ['EU-', 'based', 'EU-based'],
  ['Hard-', 'und Software', 'Hard- und Software'],
])('joins "%s" and "%s" at the end of a line as "%s"', async (before, after, joined) => {
  const start = 'The supplier keeps for the client a full and current list of everything that is';
  const file = await buildPdf((pen) => lines(pen, [`${start} ${before}`, `${after} in nature.`]));
  expect((await documentOf(file)).text).toBe(`${start} ${joined} in nature.`);
});

test.each([
  ['level', 140],
  ['not level', 147],
])('reads two columns that are %s, one after the other', async (_, y) => {
  const file = await buildPdf((pen) => {
    pen.paragraphs([AUDIT, ERASURE], { x: 308, width: 215, y });
    pen.paragraphs([ERASURE, AUDIT], { width: 215 });
    pen.line('Terms for the hosting of the records of ferry passengers', { size: 17, y: 110 });
  });
  expect((await documentOf(file)).text.split('\n').slice(1)).toEqual([ERASURE, AUDIT, AUDIT, ERASURE]);
});

test('the wide spaces of justified lines make no table', async () => {
  const words = [
    ['Records', 'are', 'kept'],
    ['Records', 'are', 'lost'],
  ];
  const file = await buildPdf((pen) =>
    words.forEach((row, line) =>
      [72, 142.3, 188.2].forEach((x, index) => pen.line(row[index], { x, y: 140 + line * 14 })),
    ),
  );
  expect((await documentOf(file)).text).not.toContain('\t');
});

test.each([
  ['ruled', [226, 246, 280, 302]],
  ['unruled', []],
])('reads a %s table row by row, with its wrapped cells whole', async (_, rules) => {
  const file = await buildPdf((pen) => {
    pen.paragraphs([ERASURE]);
    rules.forEach(pen.rule);
    const rows = [
      [240, ['Name'], ['Task'], ['Place']],
      [260, ['Lantern Hosting', 'Limited'], ['Storage of the', 'nightly backups'], ['Oslo']],
      [294, ['Quill'], [], ['Porto']],
    ];
    for (const [y, ...cells] of rows)
      cells.forEach((cell, index) => lines(pen, cell, { x: 72 + index * 130 + index ** 2 * 30, y }));
    pen.paragraphs([AUDIT], { y: 330 });
  });
  expect(await outlineOf(file)).toEqual([
    `paragraph: ${ERASURE}`,
    'row 1: Name\tTask\tPlace',
    'row: Lantern Hosting Limited\tStorage of the nightly backups\tOslo',
    'row: Quill\t\tPorto',
    `paragraph: ${AUDIT}`,
  ]);
});

test('a cell that runs over the page stays whole', async () => {
  const first = (pen) => {
    lines(pen, ['Term', 'Erasure']);
    lines(pen, ['Detail', 'Records are erased within'], { x: 250 });
  };
  const second = (pen) => {
    lines(pen, ['thirty days of the end', 'of the service.'], { x: 250 });
    pen.paragraphs([AUDIT], { y: 200 });
  };
  expect(await outlineOf(await buildPdf(first, second))).toEqual([
    'row 1: Term\tDetail',
    'row: Erasure\tRecords are erased within thirty days of the end of the service.',
    `paragraph: ${AUDIT}`,
  ]);
});

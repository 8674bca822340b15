import { expect, test } from 'vitest';
import { documentOf, outlineOf, pageTexts } from '../../../tests/support/documents/outline';

test('joins wrapped lines, and keeps headings, items and labels apart', async () => {
  const text = `HOSTING TERMS

4. Deletion
When the service ends, the supplier erases every record as set out in Section
4.2 of the order, unless the law says that it must be kept. It then:
(a) confirms the erasure; and
(b) returns the keys.

Client: Harbour Ferries
Supplier: Lantern Hosting

• one bullet`;
  expect(await outlineOf(text)).toEqual([
    'heading 3: HOSTING TERMS',
    'heading 2: 4. Deletion',
    'paragraph: When the service ends, the supplier erases every record as set out in Section 4.2 of the order, unless the law says that it must be kept. It then:',
    'item 2: (a) confirms the erasure; and',
    'item 2: (b) returns the keys.',
    'paragraph: Client: Harbour Ferries',
    'paragraph: Supplier: Lantern Hosting',
    'item 1: one bullet',
  ]);
});

test('joins the wrapped lines of a numbered clause across a reference', async () => {
  const lines = [
    '3.1 The supplier reports every incident to the client, as set out in Section',
    '4.2 of the order, and keeps a record of each one.',
    '3.2 The client answers.',
  ];
  expect(await outlineOf(lines.join('\n'))).toEqual([`item 2: ${lines[0]} ${lines[1]}`, `item 2: ${lines[2]}`]);
});

test('a bare title over its text is a heading, but a name in an address is not', async () => {
  const body = 'The supplier lets the client inspect its premises once a year, on four weeks of notice.';
  expect(await outlineOf(`Audit Rights\n\n${body}\n\nLantern Hosting\n\nDock Road`)).toEqual([
    'heading 3: Audit Rights',
    `paragraph: ${body}`,
    'paragraph: Lantern Hosting',
    'paragraph: Dock Road',
  ]);
});

const SENTENCE = 'Die Gebühr für “Prüfungen” beträgt 5 €.\nZweck: Lohn';
const WINDOWS_1252 = { '“': '\x93', '”': '\x94', '€': '\x80' };

test.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${SENTENCE}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${SENTENCE}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${SENTENCE}`, 'utf16le').swap16()],
  [
    'Windows-1252',
    Buffer.from(
      SENTENCE.replace(/[“”€]/g, (sign) => WINDOWS_1252[sign]),
      'latin1',
    ),
  ],
  ['CRLF', Buffer.from(SENTENCE.replace('\n', '\r\n'))],
  ['decomposed accents', Buffer.from(SENTENCE.normalize('NFD'))],
  ['soft hyphens and hard spaces', Buffer.from(SENTENCE.replace('Ge', 'Ge\u00ad').replace('5 ', '5\u00a0'))],
])('reads %s as the same text', async (_, file) => {
  expect((await documentOf(file)).text).toBe(SENTENCE);
});

test('spells ligatures out', async () => {
  expect((await documentOf('Conﬁdential staﬀ')).text).toBe('Confidential staff');
});

test('form feeds end pages, without running lines and without cutting a sentence', async () => {
  const bodies = [
    'The supplier keeps the records of the client only for as long as the',
    'service lasts.\n\nSecond.',
    'Third.',
  ];
  const document = await documentOf(
    bodies.map((body, index) => `Hosting terms\n\n${body}\n\nPage ${index + 1} of 3\n\f`).join(''),
  );
  expect(pageTexts(document)).toEqual([`${bodies[0]} service lasts.`, 'Second.', 'Third.']);
});

test('without form feeds, a page ends with the passage that passes 3,000 characters', async () => {
  const { pages } = await documentOf(`${'A'.padEnd(998, 'a')}.\n\n`.repeat(7));
  expect(pages.map(({ start }) => start)).toEqual([0, 3000, 6000]);
});

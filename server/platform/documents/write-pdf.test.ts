import { expect, test } from 'vitest';
import { readDocument } from '#server/reading/read-document';
import type { Block } from './blocks';
import { enrich } from './enrich';
import { writePdf } from './write-pdf';

// In letters, because the reader takes lines that differ only in their digits for a running header.
const name = (number: number) => String(number).replace(/\d/g, (digit) => 'abcdeghjkm'.charAt(Number(digit)));

const list = (word: string, length: number): Block => ({
  kind: 'list',
  items: Array.from({ length }, (_, at) => `${word} ${name(at)}`),
});

test.each([
  [20, 1],
  [37, 2],
])(
  'after %i lines, a heading over a long list stands on page %i',
  async (lines, page) => {
    const blocks: Block[] = [list('Filler', lines), { kind: 'heading', level: 2, text: 'Chapter' }, list('Item', 50)];
    const file = await writePdf({ title: 'Long', author: '', footer: '', content: blocks.map(enrich) });
    const { text, pages } = (await readDocument(file, {})).document;
    expect(pages.find(({ start, end }) => /Chapter[^]*Item/.test(text.slice(start, end)))?.number).toBe(page);
  },
  30_000,
);

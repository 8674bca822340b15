import type { DocumentText, Page, WordBox } from '#contract/document';
import { placeBlocks } from '../assemble';
import { promoteTitles } from '../promote-titles';
import type { Box, Size } from './geometry';
import { hyphenationOf } from './hyphens';
import { pageElements } from './page-elements';
import { bodyTypeOf } from './paragraphs';
import { passagesOf } from './passages';
import type { Sheet } from './sheet';
import { setParagraph, setRow } from './typeset';

type Laid = Pick<DocumentText, 'text' | 'passages' | 'links' | 'pages'> & { words: WordBox[][] };

/** Turns the words on a PDF's pages into passages, and keeps each word's place. */
export function layOut(sheets: Sheet[]): Laid {
  const elements = pageElements(sheets);
  const body = bodyTypeOf(elements.flatMap(({ main }) => main));
  const hyphenation = hyphenationOf(sheets);
  const blocks = passagesOf(elements, body)
    .map((passage) => ('cells' in passage ? setRow(passage, hyphenation) : setParagraph(passage, body, hyphenation)))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));

  const placed = placeBlocks(promoteTitles(blocks));
  const words = sheets.map((): WordBox[] => []);
  blocks.forEach((block, index) => {
    const offset = placed.passages[index]?.start ?? 0;
    for (const { start, end, word } of block.words) {
      const sheet = sheets[word.pageIndex];
      if (sheet) words[word.pageIndex]?.push(wordBox(offset + start, offset + end, word.box, sheet.size));
    }
  });
  return { ...placed, pages: pagesOf(sheets, words, placed.text.length), words };
}

const share = (part: number, whole: number): number => Math.round(Math.min(Math.max(part / whole, 0), 1) * 10_000);

function wordBox(start: number, end: number, box: Box, { width, height }: Size): WordBox {
  const [left, top] = [share(box.left, width), share(box.top, height)];
  const [right, bottom] = [share(box.right, width), share(box.bottom, height)];
  return [start, end, left / 10_000, top / 10_000, (right - left) / 10_000, (bottom - top) / 10_000];
}

function pagesOf(sheets: Sheet[], words: WordBox[][], length: number): Page[] {
  const firstWithText = Math.max(
    words.findIndex((page) => page.length > 0),
    0,
  );
  const pages: Page[] = [];
  let end = length;
  for (const [index, { source, isBlank, size }] of [...sheets.entries()].toReversed()) {
    const start = index <= firstWithText ? 0 : (words[index]?.[0]?.[0] ?? end);
    const rounded = { width: Math.round(size.width * 100) / 100, height: Math.round(size.height * 100) / 100 };
    pages.push({ number: index + 1, start, end, source, ...(isBlank && { is_blank: true }), size: rounded });
    end = start;
  }
  return pages.toReversed();
}

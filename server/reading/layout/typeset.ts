import type { Span } from '#contract/document';
import { shift, type Block } from '../block';
import { classify } from '../classify';
import { headingNumberOf } from '../line-shapes';
import type { Hyphenation } from './hyphens';
import type { Line } from './lines';
import { isBold, type BodyType } from './paragraphs';
import type { Word } from './sheet';
import type { TableRow } from './tables';

type PlacedWord = Span & { word: Word };

export interface SetBlock extends Block {
  words: PlacedWord[];
}

/** Writes out cells of lines as one text, noting where each word lands. */
function write(cells: Line[][], hyphenation: Hyphenation): { text: string; words: PlacedWord[] } {
  const words: PlacedWord[] = [];
  let text = '';
  cells.forEach((lines, cellIndex) => {
    if (cellIndex > 0) text += '\t';
    lines.forEach((line, lineIndex) => {
      const last = line.words.at(-1);
      const next = lines[lineIndex + 1]?.words[0];
      for (const word of line.words) {
        const joint = word === last && next && word.text.endsWith('-') ? hyphenation(word.text, next.text) : 'space';
        const start = text.length;
        text += joint === 'mend' ? word.text.slice(0, -1) : word.text;
        words.push({ start, end: text.length, word });
        if (joint === 'space' && (word !== last || next)) text += ' ';
      }
    });
  });
  return { text, words };
}

function linksOf(words: PlacedWord[]): Span[] {
  const links: Span[] = [];
  for (const { start, end, word } of words) {
    if (!word.link) continue;
    const last = links.at(-1);
    if (last && start - last.end <= 1) last.end = end;
    else links.push({ start, end });
  }
  return links;
}

export function setRow({ cells, isFirst }: TableRow, hyphenation: Hyphenation): SetBlock {
  const { text, words } = write(cells.slice(0, cells.findLastIndex((cell) => cell.length > 0) + 1), hyphenation);
  return { kind: 'row', level: Number(isFirst), text, words, links: linksOf(words) };
}

export function setParagraph(lines: Line[], body: BodyType, hyphenation: Hyphenation): SetBlock {
  const written = write([lines], hyphenation);
  const isLarge = lines.every((line) => line.size > body.size * 1.14);
  // Word draws its second and third bullets with letters of other fonts.
  const text = lines[0]?.hanging ? written.text.replace(/^(?:[oØ] |§ (?!\d))/, '• ') : written.text;
  const block = classify({ text }, { emphasised: isLarge || lines.every(isBold) });
  const dropped = text.length - block.text.length;
  const words =
    dropped === 0
      ? written.words
      : written.words
          .filter(({ end }) => end > dropped)
          .map(({ start, end, word }) => ({ ...shift({ start: Math.max(start, dropped), end }, -dropped), word }));
  const isTitle =
    block.kind === 'heading' && !headingNumberOf(block.text) && lines.every((line) => line.size > body.size * 1.45);
  return { ...block, level: isTitle ? 1 : block.level, words, links: linksOf(words) };
}

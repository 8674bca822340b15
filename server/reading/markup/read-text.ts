import { assemble } from '../assemble';
import type { Block } from '../block';
import { cleanText } from '../characters';
import { classify } from '../classify';
import { joinLines } from '../join-lines';
import { lineOf } from '../styled-line';
import type { Reading } from '../reading';

export function readText(source: string): Reading {
  const pages = source.trimEnd().split('\f');
  const blocks = pages.flatMap((page, index) => {
    const found = page.split(/\n\s*\n/).flatMap(paragraphBlocks);
    if (found[0] && index > 0) found[0].pageBreaks = 1;
    return found;
  });
  return assemble('text', blocks, pages.length === 1);
}

function paragraphBlocks(paragraph: string): Block[] {
  const lines = paragraph.split('\n').map((text) => lineOf([{ text: cleanText(text) }]));
  return joinLines(lines)
    .map((line) => classify(line))
    .filter(({ text }) => text !== '');
}

import { TEXT_WIDTH } from './look';
import { shareOf, type RichBlock, type RichBlockOf } from './rich-blocks';

const CHARACTER_WIDTH = 6.5;
const INDENT = 20;
const MOST_LINES_HELD = 30;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function linesOfRows(table: RichBlockOf<'table'>, width: number): number[] {
  return table.rows.map((cells) =>
    Math.max(
      ...cells.map((cell, at) => (cell ? mostLines(cell.content, shareOf(table, at, cell) * width - INDENT) : 0)),
    ),
  );
}

function linesOf(block: RichBlock, width: number): number {
  switch (block.kind) {
    case 'heading':
    case 'paragraph': {
      const perLine = Math.max(width / CHARACTER_WIDTH, 1) / (block.kind === 'heading' ? 2 : 1);
      const lines = block.runs
        .map(({ text }) => text)
        .join('')
        .split('\n');
      return 0.5 + sum(lines.map((line) => Math.ceil((line.length + 1) / perLine)));
    }
    case 'list':
      return mostLines(block.items.flat(), width - INDENT);
    case 'aside':
      return mostLines(block.content, width - INDENT);
    case 'table':
      return sum(linesOfRows(block, width));
  }
}

/** More lines than the blocks will take. */
function mostLines(blocks: RichBlock[], width: number): number {
  return sum(blocks.map((block) => linesOf(block, width)));
}

/** Both formats cut off what must not break and is taller than a page, so only what is surely short is held together. */
export function fitsOnAPage(blocks: RichBlock[], width = TEXT_WIDTH): boolean {
  return mostLines(blocks, width) <= MOST_LINES_HELD;
}

export function eachRowFitsOnAPage(table: RichBlockOf<'table'>, width: number): boolean {
  return linesOfRows(table, width).every((lines) => lines <= MOST_LINES_HELD);
}

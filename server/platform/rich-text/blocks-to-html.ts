import { escapeHtml } from '#contract/rules/escape-html';
import type { Block } from '../documents/blocks';
import { enrich } from '../documents/enrich';
import { plainText } from '../documents/plain-text';
import type { RichBlock, RichBlockOf, Run } from '../documents/rich-blocks';

function element(tag: string, inner: string, attributes: Record<string, string | undefined> = {}): string {
  const given = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${value}"` : ''));
  return `<${tag}${given.join('')}>${inner}</${tag}>`;
}

const words = (runs: Run[]): string =>
  escapeHtml(plainText(runs.map(({ text }) => text).join(''))).replaceAll('\n', '<br>');
const all = (blocks: RichBlock[]): string => blocks.map(one).join('');

function table({ shares, rows }: RichBlockOf<'table'>): string {
  const widths = shares.map((share) => `${Math.round(share * 100)}%`);
  const drawn = rows.map((cells, row) =>
    cells.map((cell, at) => {
      const attributes = { 'data-tone': cell?.tone, width: row === 0 ? widths[at] : undefined };
      return element(cell?.isHeading ? 'th' : 'td', all(cell?.content ?? []), attributes);
    }),
  );
  return element('table', element('tbody', drawn.map((cells) => element('tr', cells.join(''))).join('')));
}

function one(block: RichBlock): string {
  switch (block.kind) {
    case 'heading':
      return element(`h${block.level}`, words(block.runs));
    case 'paragraph':
      return element('p', words(block.runs), { 'data-look': block.look });
    case 'list':
      return block.items.length > 0 ? element('ul', block.items.map((item) => element('li', all(item))).join('')) : '';
    case 'aside':
      return element('blockquote', all(block.content), { 'data-look': block.isBoxed ? 'box' : undefined });
    case 'table':
      return block.rows.length > 0 ? table(block) : '';
  }
}

/** What a program has written, for a person to go on with in the editor. */
export function blocksToHtml(blocks: Block[]): string {
  return all(blocks.map(enrich));
}

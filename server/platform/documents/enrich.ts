import type { Block, BlockOf, Cell } from './blocks';
import type { RichBlock, RichBlockOf, RichCell } from './rich-blocks';

function paragraph(text: string, look?: RichBlockOf<'paragraph'>['look']): RichBlock {
  return { kind: 'paragraph', look, runs: [{ text }] };
}

function cell(given: Cell): RichCell {
  if (typeof given === 'string') return { content: [paragraph(given)] };
  return 'items' in given
    ? { content: [enrich({ kind: 'list', ...given })] }
    : { ...cell(given.text), tone: given.tone };
}

function table({ shares, headings, rows }: BlockOf<'table'>): RichBlock {
  const head = headings ? [headings.map((text) => ({ ...cell(text), isHeading: true }))] : [];
  return { kind: 'table', shares, rows: [...head, ...rows.map((cells) => cells.map(cell))] };
}

export function enrich(block: Block): RichBlock {
  switch (block.kind) {
    case 'heading':
      return { kind: 'heading', level: block.level, runs: [{ text: block.text }] };
    case 'paragraph':
      return paragraph(block.text);
    case 'caption':
      return paragraph(block.text, 'caption');
    case 'list':
      return { kind: 'list', items: block.items.map((item) => [paragraph(item)]) };
    case 'quote':
      return {
        kind: 'aside',
        isBoxed: false,
        content: [paragraph(`“${block.text}”`), paragraph(block.source, 'label')],
      };
    case 'box':
      return { kind: 'aside', isBoxed: true, content: [paragraph(block.label, 'label'), paragraph(block.text)] };
    case 'table':
      return table(block);
  }
}

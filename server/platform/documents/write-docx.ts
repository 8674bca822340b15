import { Document, Footer, Packer, PageNumber, Paragraph, Tab, Table, TableCell, TableRow, TextRun } from 'docx';
import type { IRunOptions } from 'docx';
import type { Block, BlockDocument, BlockOf, Cell } from './blocks';
import { DOCX_STYLES, twips, type DocxStyle } from './docx-styles';
import { keepTogether } from './keep-together';
import { CELL_PADDING, COLORS, PAGE, TEXT_WIDTH, TONES } from './look';

const RULE = { style: 'single', size: 4, color: COLORS.line } as const;
const NO_RULE = { style: 'nil' } as const;

/** Word shows a line feed inside a run as a space. */
function runs(text: string, look: IRunOptions = {}): TextRun[] {
  return text.split('\n').map((line, index) => new TextRun({ ...look, text: line, break: index > 0 ? 1 : 0 }));
}

function paragraph(style: DocxStyle, text: string, look?: IRunOptions): Paragraph {
  return new Paragraph({ style, children: runs(text, look) });
}

function cellText(cell: Cell, isHeading: boolean): Paragraph {
  if (typeof cell === 'string') return paragraph('Cell', cell, { bold: isHeading });
  return paragraph('Cell', cell.text, { bold: true, color: TONES[cell.tone] });
}

function table({ shares, headings, rows }: BlockOf<'table'>): Table {
  const row = (cells: Cell[], isHeading = false): TableRow => {
    const shading = isHeading ? ({ type: 'clear', fill: COLORS.sunken } as const) : undefined;
    const children = cells.map((cell) => new TableCell({ shading, children: [cellText(cell, isHeading)] }));
    return new TableRow({ children, tableHeader: isHeading || undefined, cantSplit: true });
  };
  const [x, y] = [twips(CELL_PADDING.x), twips(CELL_PADDING.y)];
  return new Table({
    layout: 'fixed',
    width: { size: twips(TEXT_WIDTH), type: 'dxa' },
    columnWidths: shares.map((share) => twips(share * TEXT_WIDTH)),
    margins: { left: x, right: x, top: y, bottom: y },
    borders: {
      top: RULE,
      bottom: RULE,
      insideHorizontal: RULE,
      left: NO_RULE,
      right: NO_RULE,
      insideVertical: NO_RULE,
    },
    rows: [...(headings ? [row(headings, true)] : []), ...rows.map((cells) => row(cells))],
  });
}

function render(block: Block, keepNext: boolean): (Paragraph | Table)[] {
  switch (block.kind) {
    case 'heading':
      return [new Paragraph({ heading: `Heading${block.level}`, children: runs(block.text) })];
    case 'paragraph':
      return [new Paragraph({ style: 'Normal', keepNext, children: runs(block.text) })];
    case 'caption':
      return [paragraph('Caption', block.text)];
    case 'list':
      return block.items.map((item) => new Paragraph({ bullet: { level: 0 }, children: runs(item) }));
    case 'quote':
      return [paragraph('Quote', `“${block.text}”`), paragraph('Source', block.source)];
    case 'box':
      return [paragraph('BoxLabel', block.label), paragraph('Box', block.text)];
    case 'table':
      return [table(block)];
  }
}

export function writeDocx({ title, author, footer, blocks }: BlockDocument): Promise<Buffer> {
  const margin = twips(PAGE.margin);
  const page = {
    size: { width: twips(PAGE.width), height: twips(PAGE.height) },
    margin: { top: margin, right: margin, bottom: margin, left: margin },
  };
  const pageNumber = [new Tab(), 'Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES];
  const footerRuns = [...runs(footer), ...pageNumber.map((part) => new TextRun({ children: [part] }))];
  const tabStops = [{ type: 'right', position: twips(TEXT_WIDTH) }] as const;
  const body = keepTogether(blocks).flatMap((group) => group.flatMap((block) => render(block, block !== group.at(-1))));
  const section = {
    properties: { page },
    footers: {
      default: new Footer({ children: [new Paragraph({ style: 'Footer', tabStops, children: footerRuns })] }),
    },
    children: [new Paragraph({ heading: 'Title', children: runs(title) }), ...body],
  };
  return Packer.toBuffer(
    new Document({ title, creator: author, lastModifiedBy: author, styles: DOCX_STYLES, sections: [section] }),
  );
}

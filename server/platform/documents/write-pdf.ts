import pdfmake from 'pdfmake';
import type { Content, ContentText, TableCell } from 'pdfmake/interfaces';
import type { Block, BlockDocument, BlockOf, Cell } from './blocks';
import { keepTogether } from './keep-together';
import { CELL_PADDING, COLORS, PAGE, STYLES, TEXT_WIDTH, TONES, type StyleName, type TextStyle } from './look';
import { FONTS, printable } from './pdf-font';

const FONT_FILES: unknown[] = Object.values(FONTS).flatMap(Object.values);
pdfmake.setFonts(FONTS);
pdfmake.setLocalAccessPolicy((path) => FONT_FILES.includes(path));
pdfmake.setUrlAccessPolicy(() => false);

const INSET = 8;
const BAR = 2;
const CHARACTERS_PER_LINE = 70;
const MOST_LINES_HELD = 30;

function styled(name: StyleName, text: string): ContentText {
  const { size, bold, color = COLORS.ink, before, after }: TextStyle = STYLES[name];
  return { text: printable(text), fontSize: size, bold, color, margin: [0, before, 0, after] };
}

function barred(stack: Content[], color: string, fillColor?: string): Content {
  return {
    table: { widths: [TEXT_WIDTH - 2 * INSET - BAR], body: [[{ stack, fillColor }]] },
    layout: {
      hLineWidth: () => 0,
      vLineWidth: (index) => (index === 0 ? BAR : 0),
      vLineColor: () => color,
      paddingLeft: () => INSET,
      paddingRight: () => INSET,
      paddingBottom: () => (fillColor ? 5 : 0),
    },
    margin: [0, 0, 0, 7],
  };
}

function cell(content: Cell): TableCell {
  if (typeof content === 'string') return styled('cell', content);
  return { ...styled('cell', content.text), bold: true, color: TONES[content.tone] };
}

function table({ shares, headings, rows }: BlockOf<'table'>): Content {
  const head = headings
    ? [headings.map((text) => ({ ...styled('cell', text), bold: true, fillColor: COLORS.sunken }))]
    : [];
  return {
    table: {
      widths: shares.map((share) => share * TEXT_WIDTH - 2 * CELL_PADDING.x),
      headerRows: head.length,
      body: [...head, ...rows.map((cells) => cells.map(cell))],
    },
    layout: {
      hLineWidth: () => 0.5,
      hLineColor: () => COLORS.line,
      vLineWidth: () => 0,
      paddingLeft: () => CELL_PADDING.x,
      paddingRight: () => CELL_PADDING.x,
      paddingTop: () => CELL_PADDING.y + 1,
      paddingBottom: () => CELL_PADDING.y - 1,
    },
  };
}

function render(block: Block): Content {
  switch (block.kind) {
    case 'heading':
      return styled(`heading${block.level}`, block.text);
    case 'paragraph':
    case 'caption':
      return styled(block.kind, block.text);
    case 'list':
      return { ul: block.items.map((item) => styled('item', item)) };
    case 'quote':
      return barred([styled('passage', `“${block.text}”`), styled('label', block.source)], COLORS.line);
    case 'box':
      return barred([styled('label', block.label), styled('passage', block.text)], COLORS.accent, COLORS.accentWash);
    case 'table':
      return table(block);
  }
}

/** More than the block will take, unless it is a table, which may always run on. */
function mostLines(block: Block): number {
  if (block.kind === 'table') return Infinity;
  const lines = (block.kind === 'list' ? block.items : [block.text]).flatMap((text) => text.split('\n'));
  return lines.reduce((sum, line) => sum + Math.ceil((line.length + 1) / CHARACTERS_PER_LINE), 1);
}

/** pdfmake cuts off what must not break and is taller than a page, so only short groups are held together. */
function renderGroup(blocks: Block[]): Content {
  const lines = blocks.reduce((sum, block) => sum + mostLines(block), 0);
  return { stack: blocks.map(render), unbreakable: lines <= MOST_LINES_HELD };
}

export function writePdf({ title, author, footer, blocks }: BlockDocument): Promise<Buffer> {
  return pdfmake
    .createPdf({
      info: { title, author, creator: 'Proviso' },
      language: 'en-GB',
      pageSize: { width: PAGE.width, height: PAGE.height },
      pageMargins: PAGE.margin,
      defaultStyle: { lineHeight: 1.15 },
      content: [styled('title', title), ...keepTogether(blocks).map(renderGroup)],
      footer: (page, pages) => ({
        columns: [
          { ...styled('footer', footer), width: TEXT_WIDTH * 0.8 },
          { ...styled('footer', `Page ${page} of ${pages}`), alignment: 'right' },
        ],
        margin: [PAGE.margin, 20, PAGE.margin, 0],
      }),
    })
    .getBuffer();
}

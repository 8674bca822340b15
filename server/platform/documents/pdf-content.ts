import type { Content, ContentText, TableCell } from 'pdfmake/interfaces';
import { keepTogether } from './keep-together';
import { CELL_PADDING, cellLook, COLORS, STYLES, TEXT_WIDTH, type StyleName, type TextStyle } from './look';
import { eachRowFitsOnAPage, fitsOnAPage } from './measure';
import { printable } from './pdf-font';
import { hasHeadingRow, shareOf, type RichBlock, type RichBlockOf, type RichCell, type Run } from './rich-blocks';

const INSET = 8;
const BAR = 2;
const RULE = 0.5;
const LIST_INDENT = 18;
/** With less than this beneath it, a heading would be left behind by what it introduces. */
const ROOM_BENEATH = 120;

/** What a block takes from the place in which it stands. */
interface Setting {
  style: StyleName;
  width: number;
  look?: Pick<TextStyle, 'bold' | 'color'>;
}

function run({ text, bold, italic, underline, strike, link }: Run): ContentText {
  const lines = [
    ...((underline ?? link) ? (['underline'] as const) : []),
    ...(strike ? (['lineThrough'] as const) : []),
  ];
  return {
    text: printable(text),
    ...(bold && { bold }),
    ...(italic && { italics: true }),
    ...(lines.length > 0 && { decoration: lines }),
    ...(link && { link, color: COLORS.link }),
  };
}

export function styled(name: StyleName, runs: Run[], look: Setting['look'] = {}): ContentText {
  const { size, bold, color = COLORS.ink, before, after }: TextStyle = { ...STYLES[name], ...look };
  const text = runs.some((given) => given.text) ? runs.map(run) : ' ';
  return { text, fontSize: size, bold, color, margin: [0, before, 0, after] };
}

function aside({ isBoxed, content }: RichBlockOf<'aside'>, setting: Setting): Content {
  const width = setting.width - 2 * INSET - BAR;
  const stack = content.map((block) => draw(block, { style: 'passage', width }));
  return {
    table: { widths: [width], body: [[{ stack, fillColor: isBoxed ? COLORS.accentWash : undefined }]] },
    layout: {
      hLineWidth: () => 0,
      vLineWidth: (index) => (index === 0 ? BAR : 0),
      vLineColor: () => (isBoxed ? COLORS.accent : COLORS.line),
      paddingLeft: () => INSET,
      paddingRight: () => INSET,
      paddingBottom: () => (isBoxed ? 5 : 0),
    },
    margin: [0, 0, 0, 7],
  };
}

function list({ start, items }: RichBlockOf<'list'>, { style, width, look }: Setting): Content {
  const inner: Setting = { style: style === 'paragraph' ? 'item' : style, width: width - LIST_INDENT, look };
  const drawn = items.map((item) => ({ stack: item.map((block) => draw(block, inner)) }));
  const common = { fontSize: STYLES[inner.style].size, color: COLORS.ink, marginBottom: style === 'paragraph' ? 3 : 0 };
  return start === undefined ? { ul: drawn, ...common } : { ol: drawn, start, ...common };
}

function table(block: RichBlockOf<'table'>, { width }: Setting): Content {
  const inside = (share: number): number => Math.max(share * width - 2 * CELL_PADDING.x - RULE, 1);
  const cell = (given: RichCell | null, column: number): TableCell => {
    if (!given) return {};
    const { fill, ...look } = cellLook(given);
    const inner: Setting = { style: 'cell', width: inside(shareOf(block, column, given)), look };
    const { colSpan, rowSpan } = given;
    return { stack: given.content.map((part) => draw(part, inner)), fillColor: fill, colSpan, rowSpan };
  };
  const isHeld = eachRowFitsOnAPage(block, width) && !block.rows.flat().some((given) => given?.rowSpan);
  const headerRows = hasHeadingRow(block) && fitsOnAPage([{ ...block, rows: block.rows.slice(0, 1) }], width) ? 1 : 0;
  return {
    table: {
      widths: block.shares.map(inside),
      headerRows,
      keepWithHeaderRows:
        block.rows[1] && fitsOnAPage([{ ...block, rows: block.rows.slice(0, 2) }], width) ? headerRows : 0,
      dontBreakRows: isHeld,
      body: block.rows.map((cells) => cells.map(cell)),
    },
    layout: {
      hLineWidth: () => RULE,
      vLineWidth: () => RULE,
      hLineColor: () => COLORS.line,
      vLineColor: () => COLORS.line,
      paddingLeft: () => CELL_PADDING.x,
      paddingRight: () => CELL_PADDING.x,
      paddingTop: () => CELL_PADDING.y + 1,
      paddingBottom: () => CELL_PADDING.y - 1,
    },
    marginBottom: 8,
  };
}

function draw(block: RichBlock, setting: Setting): Content {
  switch (block.kind) {
    case 'heading':
      return styled(`heading${block.level}`, block.runs);
    case 'paragraph':
      return styled(block.look ?? setting.style, block.runs, setting.look);
    case 'list':
      return list(block, setting);
    case 'aside':
      return aside(block, setting);
    case 'table':
      return table(block, setting);
  }
}

/**
 * Moves to the next page unless there is room beneath it, by holding a blank strut that the margin then takes back.
 * pdfmake's own `pageBreakBefore` would lay the whole document out again for each heading that it moved.
 */
function withRoomBeneath(opening: Content[]): Content {
  const strut: Content = { canvas: [{ type: 'line', x1: 0, y1: 0, x2: 0, y2: ROOM_BENEATH, strokeOpacity: 0 }] };
  return { stack: [...opening, strut], unbreakable: true, marginBottom: -ROOM_BENEATH };
}

function drawOnPage(block: RichBlock): Content {
  if (block.kind !== 'heading') return draw(block, { style: 'paragraph', width: TEXT_WIDTH });
  return { ...styled(`heading${block.level}`, block.runs), tocItem: block.level === 1 };
}

export function pdfContent(blocks: RichBlock[]): Content[] {
  return keepTogether(blocks).map((group) => {
    const stack = group.map(drawOnPage);
    if (fitsOnAPage(group)) return { stack, unbreakable: true };
    const held = group.findLastIndex(({ kind }) => kind === 'heading') + 1;
    if (held === 0 || !fitsOnAPage(group.slice(0, held))) return { stack };
    return { stack: [withRoomBeneath(stack.slice(0, held)), ...stack.slice(held)] };
  });
}

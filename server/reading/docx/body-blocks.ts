import type { Element } from 'domhandler';
import { concatenate, type Block } from '../block';
import { cleanText } from '../characters';
import { classify } from '../classify';
import { joinLines } from '../join-lines';
import { endsClause, fitsHeading } from '../line-shapes';
import { lineOf, type Run, type StyledLine } from '../styled-line';
import { rowBlocks } from '../table-row';
import type { Numbering } from './numbering';
import type { PageCounter } from './page-counter';
import { paragraphContent, type Piece } from './paragraph-content';
import { applyFormat, type Format, type Styles } from './styles';
import { childOf, childrenOf, nameOf, valueOf } from './xml';

const WRAPPERS = new Set(['sdt', 'sdtContent', 'customXml', 'ins', 'moveTo']);

export interface Context {
  styles: Styles;
  numbering: Numbering;
  pages: PageCounter;
  /** Footnotes and endnotes, by kind and id. */
  notes: Map<string, Element>;
}

const contentOf = (parent: Element | undefined): Element[] =>
  childrenOf(parent).flatMap((child) => (WRAPPERS.has(nameOf(child)) ? contentOf(child) : [child]));

export function bodyBlocks(body: Element | undefined, context: Context): Block[] {
  let carried: Piece[] = [];
  const children = contentOf(body);
  return children.flatMap((element, index) => {
    if (nameOf(element) === 'tbl') return tableBlocks(element, context);
    if (nameOf(element) !== 'p') return [];
    const properties = childOf(element, 'pPr');
    const format = applyFormat(context.styles(valueOf(properties, 'pStyle')), properties);
    const pieces = [...carried, ...paragraphContent(element, format, context.styles)];
    // A paragraph whose mark was deleted runs into the next, and has no number of its own.
    const mark = childOf(properties, 'rPr');
    const next = children[index + 1];
    const runsOn =
      (childOf(mark, 'del') ?? childOf(mark, 'moveFrom')) && (!pieces.length || (next && nameOf(next) === 'p'));
    carried = runsOn ? pieces : [];
    if (runsOn) return [];
    if (format.pageBreakBefore) context.pages.ensureBreak();
    const blocks = paragraphBlocks(pieces, format, context);
    const section = childOf(properties, 'sectPr');
    if (section) context.pages.endSection(section);
    return blocks;
  });
}

function paragraphBlocks(pieces: Piece[], format: Format, context: Context): Block[] {
  const { pages, notes } = context;
  const lines: Run[][] = [[]];
  const attached: (Element | undefined)[] = [];
  let pageBreaks: number | undefined;
  for (const piece of pieces) {
    if ('text' in piece) {
      lines.at(-1)?.push(piece);
      if (piece.text.trim() === '') continue;
      pageBreaks ??= pages.take();
      pages.sawText();
    } else if ('break' in piece) {
      if (piece.break !== 'line') pages.add(piece.break);
      if (piece.break !== 'recorded') lines.push([]);
    } else if ('box' in piece) attached.push(piece.box);
    else {
      attached.push(notes.get(piece.note));
      notes.delete(piece.note);
    }
  }

  const item = context.numbering(format);
  const blocks = joinLines(lines.map(lineOf))
    .map((line, index) => (index === 0 ? openingBlock(line, format, item) : classify(line, { emphasised: line.bold })))
    .filter(({ text }) => text !== '');
  if (blocks[0]) blocks[0].pageBreaks = pageBreaks;
  return [...blocks, ...attached.flatMap((body) => bodyBlocks(body, context))];
}

function openingBlock(line: StyledLine, { headingLevel, isContents }: Format, item: ReturnType<Numbering>): Block {
  const label = cleanText(item?.label ?? '').trim();
  const content = label ? concatenate([{ text: label }, line], ' ') : line;
  if (isContents) return { text: content.text, kind: 'paragraph', level: 0 };
  // Contract templates use heading styles for whole numbered clauses too.
  if (headingLevel && (fitsHeading(line.text) || (!item && line.text.length < 200 && !endsClause(line.text)))) {
    return { text: content.text, links: content.links, kind: 'heading', level: headingLevel };
  }
  const block = classify(content, { emphasised: line.bold, listDepth: item?.depth });
  return label && line.bold && fitsHeading(line.text)
    ? { ...block, kind: 'heading', level: (item?.depth ?? 0) + 1 }
    : block;
}

function tableBlocks(table: Element, context: Context): Block[] {
  const rows = contentOf(table).filter((row) => nameOf(row) === 'tr' && !childOf(childOf(row, 'trPr'), 'del'));
  return rows.flatMap((row, index) => {
    const cells = contentOf(row)
      .filter((cell) => nameOf(cell) === 'tc')
      .map((cell) => bodyBlocks(cell, context));
    // Word records a break inside a row once in each of its cells.
    const pageBreaks = Math.max(
      0,
      ...cells.map((cell) => cell.reduce((sum, block) => sum + (block.pageBreaks ?? 0), 0)),
    );
    const blocks = rowBlocks(cells, index === 0);
    if (blocks[0] && blocks.every((block) => !block.pageBreaks)) blocks[0].pageBreaks = pageBreaks;
    return blocks;
  });
}

import type { Element } from 'domhandler';
import type { Run } from '../styled-line';
import { applyFormat, type Format, type Styles } from './styles';
import { attributeOf, childOf, childrenOf, nameOf, textOf, valueOf } from './xml';

const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', noBreakHyphen: '-' };
const WINGDINGS: Record<string, string> = { F0FE: '☒', F0FD: '☒', F078: '☒', F0A8: '☐', F06F: '☐', F0FC: '✓' };
const SKIPPED = new Set(['pPr', 'rPr', 'sdtPr', 'del', 'moveFrom', 'Fallback']);

export type Piece =
  | Run
  | { break: 'line' | 'page' | 'recorded' }
  /** A text box or a note, whose paragraphs follow the one that it hangs on. */
  | { box: Element }
  | { note: string };

/** What a paragraph shows once its tracked changes are accepted. */
export function paragraphContent(paragraph: Element, format: Format, styles: Styles): Piece[] {
  const pieces: Piece[] = [];
  let inLinkField = false;

  function visit(element: Element, outer: Format, inLink: boolean): void {
    const name = nameOf(element);
    const type = attributeOf(element, 'type');
    const text = shownText(element, name);
    if (typeof text === 'string') pieces.push({ text, bold: outer.bold, link: inLink || inLinkField });
    else if (name === 'br' || name === 'cr') pieces.push({ break: type === 'page' ? 'page' : 'line' });
    else if (name === 'lastRenderedPageBreak') pieces.push({ break: 'recorded' });
    else if (name === 'txbxContent') pieces.push({ box: element });
    else if (name === 'footnoteReference' || name === 'endnoteReference')
      pieces.push({ note: `${name.replace('Reference', '')} ${attributeOf(element, 'id')}` });
    else if (name === 'instrText') inLinkField ||= /HYPERLINK +"/.test(textOf(element));
    else if (name === 'fldChar') inLinkField &&= attributeOf(element, 'fldCharType') !== 'end';
    else if (!SKIPPED.has(name)) {
      const inner = name === 'r' ? runFormat(element, outer, styles) : outer;
      const isLink = inLink || (name === 'hyperlink' && 'r:id' in element.attribs);
      if (name !== 'r' || !inner.hidden) for (const child of childrenOf(element)) visit(child, inner, isLink);
    }
  }

  visit(paragraph, format, false);
  return pieces;
}

function shownText(element: Element, name: string): string | undefined {
  if (name === 't') return textOf(element);
  return name === 'sym' ? WINGDINGS[attributeOf(element, 'char')?.toUpperCase() ?? ''] : CHARACTERS[name];
}

function runFormat(run: Element, paragraph: Format, styles: Styles): Format {
  const properties = childOf(run, 'rPr');
  if (!properties) return paragraph;
  const { bold = paragraph.bold, hidden = paragraph.hidden } = styles(valueOf(properties, 'rStyle'));
  return applyFormat({ bold, hidden }, undefined, properties);
}

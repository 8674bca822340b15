import type { IBaseParagraphStyleOptions, IParagraphStylePropertiesOptions, IStylesOptions } from 'docx';
import { COLORS, STYLES, type StyleName, type TextStyle } from './look';

/** Word measures lengths in twentieths of a point, type in halves and borders in eighths. */
export const twips = (points: number): number => Math.round(points * 20);

const INSET = { left: twips(10), right: twips(6) };
const bar = (color: string): IParagraphStylePropertiesOptions['border'] => ({
  left: { style: 'single', size: 16, space: 8, color },
});
const QUOTED = { indent: INSET, border: bar(COLORS.line), keepLines: true };
/** Word pads a shaded paragraph only as far as its borders. */
const PADDING = { style: 'single', size: 2, space: 4, color: COLORS.accentWash } as const;
const BOXED = {
  ...QUOTED,
  border: { ...bar(COLORS.accent), top: PADDING, right: PADDING, bottom: PADDING },
  shading: { type: 'clear', fill: COLORS.accentWash },
} as const;

function style(name: StyleName, paragraph: IParagraphStylePropertiesOptions = {}): IBaseParagraphStyleOptions {
  const { size, bold, color = COLORS.ink, before, after }: TextStyle = STYLES[name];
  return {
    run: { size: size * 2, bold, color },
    paragraph: { ...paragraph, spacing: { before: twips(before), after: twips(after), ...paragraph.spacing } },
  };
}

const OWN_STYLES = {
  Normal: style('paragraph'),
  Caption: style('caption'),
  Label: style('label'),
  Quote: style('passage', QUOTED),
  Source: style('label', QUOTED),
  BoxLabel: style('label', BOXED),
  Box: style('passage', BOXED),
  Gap: style('cell', { spacing: { line: twips(8), lineRule: 'exact' } }),
  Kicker: style('kicker'),
  ContentsTitle: style('heading2', { keepNext: true }),
  TOC1: style('cell', { spacing: { after: twips(3) } }),
  Stamp: style('stamp', { alignment: 'right' }),
  Cell: style('cell'),
  Footer: style('footer'),
};
export type DocxStyle = keyof typeof OWN_STYLES | 'ListParagraph';

/** Named styles, so that whoever receives the file can navigate it and restyle it. */
export const DOCX_STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: 'Arial', language: { value: 'en-GB' } },
      paragraph: { spacing: { line: 260, lineRule: 'auto' } },
    },
    title: style('title'),
    heading1: style('heading1', { keepNext: true, outlineLevel: 0 }),
    heading2: style('heading2', { keepNext: true, outlineLevel: 1 }),
    heading3: style('heading3', { keepNext: true, outlineLevel: 2 }),
    listParagraph: style('item'),
    hyperlink: { run: { color: COLORS.link, underline: {} } },
  },
  paragraphStyles: Object.entries(OWN_STYLES).map(([id, options]) => ({
    id,
    name: id.replace('TOC', 'toc '),
    ...options,
  })),
};

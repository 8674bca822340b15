import type { Word } from '../layout/sheet';
import type { PdfPage } from './open-pdf';

/** In quarter turns. */
const MAX_SLANT = 0.1;
const FONT_NAME_BYTES = 128;

/** `turns` is undefined for slanted text, which is a watermark. */
type Style = Pick<Word, 'size' | 'bold'> & { turns: number | undefined };

/** Gives the style of a character by its index in a page's text layer. */
export function styleReader({ pdfium, rotation }: PdfPage, layer: number): (index: number) => Style {
  const { call, scratch, float } = pdfium;
  const boldFonts = new Map<number, boolean>();

  function isBold(font: number): boolean {
    let bold = boldFonts.get(font);
    if (bold === undefined) {
      const length = call.FPDFFont_GetBaseFontName(font, scratch, FONT_NAME_BYTES);
      const name = length > FONT_NAME_BYTES ? '' : String.fromCharCode(...pdfium.bytes(scratch, length));
      boldFonts.set(font, (bold = /bold|black|heavy|demi/i.test(name)));
    }
    return bold;
  }

  let object = 0;
  let style: Style | undefined;
  return (index) => {
    const previous = object;
    object = call.FPDFText_GetTextObject(layer, index);
    if (style && object === previous) return style;
    call.FPDFText_GetMatrix(layer, index, scratch);
    const quarters = Math.atan2(float(1), float(0)) / (Math.PI / 2);
    const size = Math.abs(call.FPDFText_GetFontSize(layer, index)) * Math.hypot(float(2), float(3));
    const turns =
      Math.abs(quarters - Math.round(quarters)) > MAX_SLANT ? undefined : (Math.round(quarters) - rotation) & 3;
    style = { size, turns, bold: isBold(call.FPDFTextObj_GetFont(object)) };
    return style;
  };
}

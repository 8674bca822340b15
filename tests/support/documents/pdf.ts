import { degrees, PDFDocument, PDFHexString, StandardFonts, type PDFFont, type PDFPage } from 'pdf-lib';

const A4: [number, number] = [595, 842];

interface Type {
  x?: number;
  /** The first baseline, in points from the top of the page. */
  y?: number;
  size?: number;
  bold?: boolean;
  /** Degrees, anticlockwise. */
  angle?: number;
}

export interface Pen {
  page: PDFPage;
  pdf: PDFDocument;
  /** Draws one line as it is. */
  line: (text: string, type?: Type) => void;
  /** Wraps paragraphs to a width, with a gap after each. */
  paragraphs: (texts: string[], type?: Type & { width?: number }) => void;
  rule: (y: number) => void;
}

function wrap(text: string, font: PDFFont, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && font.widthOfTextAtSize(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Builds an A4 PDF with one page for each function. */
export async function buildPdf(...pages: ((pen: Pen) => void)[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const regular = await pdf.embedFont(StandardFonts.Helvetica);
  const heavy = await pdf.embedFont(StandardFonts.HelveticaBold);
  for (const draw of pages) {
    const page = pdf.addPage(A4);
    const line: Pen['line'] = (text, { x = 72, y = 140, size = 11, bold = false, angle = 0 } = {}) =>
      page.drawText(text, { x, y: A4[1] - y, size, font: bold ? heavy : regular, rotate: degrees(angle) });
    const paragraphs: Pen['paragraphs'] = (texts, { y = 140, size = 11, width = 451, ...type } = {}) => {
      let baseline = y;
      for (const text of texts) {
        for (const wrapped of wrap(text, regular, size, width)) {
          line(wrapped, { ...type, size, y: baseline });
          baseline += size * 1.3;
        }
        baseline += size;
      }
    };
    const rule: Pen['rule'] = (y) => page.drawLine({ start: { x: 66, y: A4[1] - y }, end: { x: 529, y: A4[1] - y } });
    draw({ page, pdf, line, paragraphs, rule });
  }
  return pdf.save({ useObjectStreams: false });
}

/** A PDF that asks for a password: no password at all matches its check values. */
export function lockedPdf(): Promise<Uint8Array> {
  return buildPdf(({ pdf: { context }, line }) => {
    line('Locked');
    const check = PDFHexString.of('ab'.repeat(32));
    context.trailerInfo.ID = context.obj([check, check]);
    context.trailerInfo.Encrypt = context.register(
      context.obj({ Filter: 'Standard', V: 1, R: 2, O: check, U: check, P: -4 }),
    );
  });
}

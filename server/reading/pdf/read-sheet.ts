import type { Sheet } from '../layout/sheet';
import { withPage, type PdfFile, type PdfPage } from './open-pdf';
import { pageAnnotations } from './page-annotations';
import { pageArt } from './page-art';
import { pageWords } from './page-words';

const A4 = { width: 595, height: 842 };
/** A scan may carry this much real text: a signing service's stamp, a footer, a few filled fields. */
const MAX_WORDS_ON_A_SCAN = 60;
const MIN_PICTURED_SHARE = 0.3;
const MIN_OUTLINED_LETTERS = 300;
const MAX_GARBLED_SHARE = 0.3;

export interface TextLayer extends Sheet {
  /** The page shows something that its text layer may not hold. */
  needsOcr: boolean;
}

export function readSheet(pdf: PdfFile, index: number): TextLayer {
  const sheet = withPage(pdf, index, (page) => {
    const { links, hasFields } = pageAnnotations(page);
    if (!hasFields) return textLayer(page, links);
    // Flattening draws the fields into the page, in memory only. It shows once the page is loaded again.
    pdf.pdfium.call.FPDFPage_Flatten(page.handle, 0);
    return withPage(pdf, index, (flattened) => textLayer(flattened, links));
  });
  return sheet ?? { size: A4, source: 'unread', words: [], shapes: [], needsOcr: false };
}

function textLayer(page: PdfPage, links: Sheet['shapes']): TextLayer {
  const { shapes, pictured } = pageArt(page);
  const found = pageWords(page, links);
  const isGarbled = found.garbled > MAX_GARBLED_SHARE;
  const words = isGarbled ? [] : found.words;
  const isDrawn =
    words.length === 0
      ? pictured > 0 || shapes.length > 0
      : pictured >= MIN_PICTURED_SHARE || shapes.length >= MIN_OUTLINED_LETTERS;
  const needsOcr = isGarbled || (isDrawn && words.length <= MAX_WORDS_ON_A_SCAN);
  const isBlank = words.length === 0 && !needsOcr;
  return { size: page.size, source: words.length > 0 ? 'text' : 'unread', isBlank, words, shapes, needsOcr };
}

import type Tesseract from 'tesseract.js';
import type { Sheet } from '../layout/sheet';
import { withPage, type PdfFile } from '../pdf/open-pdf';
import type { TextLayer } from '../pdf/read-sheet';
import { renderPage, type PageImage } from '../pdf/render-page';
import type { ReadOptions } from '../reading';
import { languageOf, type Language } from './languages';
import { Recogniser } from './recogniser';
import { scannedWords, type Scan } from './scanned-words';

const SURE = 70;
/** The share of a page's words that must be sure for it to count as read. */
const LEGIBLE = 0.5;
/** OCR replaces a text layer, which is exact, only where it finds this many more words. */
const MIN_GAIN = 10;

const wordsOf = (scan: Scan): Tesseract.Word[] =>
  scan.lines.flatMap((line) => line.words).filter(({ text }) => /\p{L}{2}/u.test(text));

function isLegible(scan: Scan): boolean {
  const words = wordsOf(scan);
  const upright = words.filter(
    ({ confidence, bbox, text }) => confidence >= SURE && (text.length < 4 || bbox.x1 - bbox.x0 > bbox.y1 - bbox.y0),
  );
  return upright.length > LEGIBLE * words.length;
}

const hasInk = ({ pixels }: PageImage): boolean => pixels.some((grey) => Math.abs(grey - (pixels[0] ?? 0)) > 48);

/** Gives every page's sheet, by OCR where its text layer falls short. */
export async function readScans(pdf: PdfFile, layers: TextLayer[], { onProgress }: ReadOptions): Promise<Sheet[]> {
  const recogniser = new Recogniser();
  // Pages of one file mostly share these, so each page starts from what the last one showed.
  let language: Language = 'eng';
  let usualTurns = 0;

  async function scanPage(index: number): Promise<Scan | undefined> {
    for (const turns of new Set([usualTurns, 0, 1, 3, 2])) {
      const image = withPage(pdf, index, (page) => renderPage(page, turns));
      if (!image || !hasInk(image)) return undefined;
      const scan = { image, turns, lines: await recogniser.lines(image, language) };
      if (scan.lines.length === 0) return undefined;
      const found = languageOf(
        wordsOf(scan)
          .filter(({ confidence }) => confidence >= SURE)
          .map(({ text }) => text),
        language,
      );
      if (found !== language) scan.lines = await recogniser.lines(image, (language = found));
      if (!isLegible(scan)) continue;
      usualTurns = turns;
      return scan;
    }
    return undefined;
  }

  const sheets: Sheet[] = [...layers];
  const wanted = [...layers.entries()].filter(([, layer]) => layer.needsOcr);
  try {
    onProgress?.({ done: 0, total: wanted.length });
    for (const [done, [index, layer]] of wanted.entries()) {
      const scan = await scanPage(index);
      const words = scan ? scannedWords(scan, layer.size, index) : [];
      const gain = words.length - layer.words.length;
      if (gain > (layer.words.length > 0 ? MIN_GAIN : 0))
        sheets[index] = { size: layer.size, source: 'ocr', words, shapes: [] };
      onProgress?.({ done: done + 1, total: wanted.length });
    }
  } finally {
    await recogniser.close();
  }
  return sheets;
}

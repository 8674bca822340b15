import { availableParallelism } from 'node:os';
import type { Sheet } from '../layout/sheet';
import { withPage, type PdfFile } from '../pdf/open-pdf';
import type { TextLayer } from '../pdf/read-sheet';
import { renderPage } from '../pdf/render-page';
import type { ReadOptions } from '../reading';
import { PageScanner } from './page-scanner';
import { scannedSheet } from './scanned-sheet';

/** OCR replaces a text layer, which is exact, only where it finds this many more words. */
const MIN_GAIN = 10;
/** Each takes a thread and some 150 MB; half the cores stay free for the server. */
const MAX_SCANNERS = Math.min(Math.ceil(availableParallelism() / 2), 3);

/** Gives every page's sheet, by OCR where its text layer falls short. */
export async function readScans(pdf: PdfFile, layers: TextLayer[], { onProgress }: ReadOptions): Promise<Sheet[]> {
  const sheets: Sheet[] = [...layers];
  const wanted = [...layers.entries()].filter(([, layer]) => layer.needsOcr);
  let done = 0;
  const report = (): void => onProgress?.({ done, total: wanted.length });

  async function scanShare(share: number): Promise<void> {
    const scanner = new PageScanner();
    try {
      for (const [index, { size, words: known }] of wanted.filter((_, place) => place % MAX_SCANNERS === share)) {
        const scan = await scanner.scan((turns) => {
          // Each attempt counts as progress, so that a page which lies sideways does not run out of time.
          report();
          return withPage(pdf, index, (page) => renderPage(page, turns));
        });
        const sheet = scan && scannedSheet(scan, size, index);
        if (sheet && sheet.words.length > (known.length > 0 ? known.length + MIN_GAIN : 0)) sheets[index] = sheet;
        done++;
        report();
      }
    } finally {
      await scanner.close();
    }
  }

  // All must have ended before the PDF is closed, even if one has failed.
  const shares = Array.from({ length: MAX_SCANNERS }, (_, share) => scanShare(share));
  await Promise.allSettled(shares);
  await Promise.all(shares);
  return sheets;
}

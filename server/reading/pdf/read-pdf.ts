import { corrupt } from '../faults';
import { layOut } from '../layout/lay-out';

import type { ReadOptions, Reading } from '../reading';
import { openPdf } from './open-pdf';
import { pdfNotes } from './pdf-notes';
import { discardPdfium, loadPdfium } from './pdfium';
import { readSheet } from './read-sheet';

export async function readPdf(file: Uint8Array, options: ReadOptions): Promise<Reading> {
  const pdf = openPdf(await loadPdfium(), file);
  try {
    const layers = Array.from({ length: pdf.pageCount }, (_, index) => readSheet(pdf, index));
    const hasScans = layers.some((layer) => layer.needsOcr);
    const sheets = hasScans ? await (await import('../ocr/read-scans')).readScans(pdf, layers, options) : layers;
    const { words, ...content } = layOut(sheets);
    const notes = pdfNotes(content.pages);
    return { document: { format: 'pdf', ...content, notes }, words };
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    discardPdfium();
    throw corrupt('PDF');
  } finally {
    pdf.close();
  }
}

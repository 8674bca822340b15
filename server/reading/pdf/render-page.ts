import { turnSize, type Size } from '../layout/geometry';
import type { PdfPage } from './open-pdf';

const PIXELS_PER_POINT = 216 / 72;
/** A photograph saved as a PDF may claim to be metres wide, or a stamp. */
const LONG_SIDE = { least: 2000, most: 3200 };
const GREY = 1;
const WITH_ANNOTATIONS = 1;

export interface PageImage extends Size {
  /** One byte of grey for each pixel, row by row. */
  pixels: Uint8Array;
}

export function renderPage({ pdfium, handle, size }: PdfPage, turns: number): PageImage {
  const { call } = pdfium;
  const longSide = Math.max(size.width, size.height);
  const scale = Math.min(Math.max(longSide * PIXELS_PER_POINT, LONG_SIDE.least), LONG_SIDE.most) / longSide;
  const { width, height } = turnSize(
    { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) },
    turns,
  );
  const address = call.malloc(width * height);
  pdfium.bytes(address, width * height).fill(255);
  const bitmap = call.FPDFBitmap_CreateEx(width, height, GREY, address, width);
  call.FPDF_RenderPageBitmap(bitmap, handle, 0, 0, width, height, turns, WITH_ANNOTATIONS);
  const pixels = pdfium.bytes(address, width * height).slice();
  call.FPDFBitmap_Destroy(bitmap);
  call.free(address);
  return { width, height, pixels };
}

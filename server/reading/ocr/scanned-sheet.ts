import type Tesseract from 'tesseract.js';
import { cleanText } from '../characters';
import { median, turnBox, turnSize, type Box, type Size } from '../layout/geometry';
import type { Sheet, Word } from '../layout/sheet';
import type { PageImage } from '../pdf/render-page';
import { scannedRules } from './scanned-rules';

/** Below this, a line is a signature, a stamp or dirt; or a web address, which is in no dictionary. */
const MIN_CONFIDENCE = 35;

export interface Scan {
  lines: Tesseract.Line[];
  image: PageImage;
  turns: number;
}

/** Places recognised words on the page, and measures them as if it had lain straight on the scanner. */
export function scannedSheet({ lines: all, image, turns }: Scan, page: Size, pageIndex: number): Sheet {
  const lines = all.filter(({ confidence, text }) => confidence >= MIN_CONFIDENCE || /https?:|www\.|\w@\w/.test(text));
  // Bullets are read as whatever sign is roundest. A guillemet is one of them, unless the page closes it.
  const bullet = lines.some(({ text }) => text.includes(' »')) ? /^(?:e|[¢°®*+]{1,2})$/ : /^(?:e|[¢°®*+«»]{1,2})$/;
  const upright = turnSize(page, turns);
  const scale = upright.width / image.width;
  const long = lines.filter((line) => line.words.length > 4);
  const slope = median(long.map(({ baseline: { x0, y0, x1, y1 } }) => (y1 - y0) / Math.max(x1 - x0, 1)));
  const usualHeight = median((long.length > 0 ? long : lines).map(heightOf));

  const inPoints = (left: number, top: number, right: number, bottom: number): Box => ({
    left: left * scale,
    top: top * scale,
    right: right * scale,
    bottom: bottom * scale,
  });
  const words = lines.flatMap((line) => {
    const [x, y] = [(line.baseline.x0 + line.baseline.x1) / 2, (line.baseline.y0 + line.baseline.y1) / 2];
    // Measured heights waver with the letters in a line, so only a clear difference counts.
    const height = Math.abs(heightOf(line) / usualHeight - 1) < 0.25 ? usualHeight : heightOf(line);
    return line.words.flatMap(({ text: written, bbox, confidence }, index): Word[] => {
      const text = cleanText(index === 0 ? written.replace(bullet, '•') : written).trim();
      // A table's upright lines are read as bars.
      if (/^\|*$/.test(text) || (text.length < 4 && confidence < MIN_CONFIDENCE && !/[•\d]/.test(text))) return [];
      const box = inPoints(bbox.x0, bbox.y0, bbox.x1, bbox.y1);
      const [left, right] = [box.left + slope * box.top, box.right + slope * box.top];
      const type = { baseline: (y - slope * x) * scale, size: height * scale * 1.1, bold: false, link: false };
      return [{ text, left, right, ...type, turns, pageIndex, box: turnBox(box, upright, -turns) }];
    });
  });
  const shapes = scannedRules(image, slope).map(({ left, top, right, bottom }) =>
    turnBox(inPoints(left, top, right, bottom), upright, -turns),
  );
  return { size: page, source: 'ocr', words, shapes };
}

const heightOf = ({ rowAttributes, bbox }: Tesseract.Line): number => rowAttributes.rowHeight || bbox.y1 - bbox.y0;

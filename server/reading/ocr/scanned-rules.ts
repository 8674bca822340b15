import type { Box } from '../layout/geometry';
import type { PageImage } from '../pdf/render-page';

const DARK = 150;
/** As a share of the page's width: longer than any unbroken stroke of text. */
const MIN_LENGTH = 0.08;

/** Finds the lines that rule a scanned table, in pixels and as if the page had lain straight. */
export function scannedRules({ width, height, pixels }: PageImage, slope: number): Box[] {
  const drops = Int32Array.from({ length: width }, (_, x) => Math.round(slope * x) * width + x);
  const isDark = (at: number): boolean => (pixels[at] ?? DARK) < DARK;
  const rules: Box[] = [];
  for (let y = 0; y < height; y += 2) {
    let start = 0;
    for (let x = 0; x <= width; x++) {
      const at = y * width + (drops[x] ?? 0);
      if (x < width && (isDark(at) || isDark(at - width) || isDark(at + width))) continue;
      if (x - start > MIN_LENGTH * width)
        rules.push({ left: start + slope * y, right: x + slope * y, top: y, bottom: y });
      start = x + 1;
    }
  }
  return rules;
}

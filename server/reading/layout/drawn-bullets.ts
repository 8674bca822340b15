import type { Box } from './geometry';
import type { Word } from './sheet';

/** In points. */
const DOT = { least: 1.5, most: 7 };
const MAX_DOTS = 200;

/** Browsers draw bullets as shapes. This puts one in the text before each word that such a dot points to. */
export function withDrawnBullets(words: Word[], shapes: Box[]): Word[] {
  const dots = shapes.filter(({ left, top, right, bottom }) => {
    const width = right - left;
    return width > DOT.least && width < DOT.most && Math.abs(bottom - top - width) < 0.6;
  });
  if (dots.length === 0 || dots.length > MAX_DOTS) return words;

  return words.flatMap((word, index) => {
    const { left, baseline, size } = word;
    const before = words[index - 1];
    const dot = dots.find(
      (box) =>
        box.right < left && box.right > left - 2 * size && box.bottom < baseline + 1 && box.top > baseline - 0.7 * size,
    );
    const isInLine =
      dot && before && Math.abs(before.baseline - baseline) < 1 && before.left < left && before.right > dot.left - size;
    return dot && !isInLine ? [{ ...word, text: '•', left: dot.left, right: dot.right, link: false }, word] : [word];
  });
}

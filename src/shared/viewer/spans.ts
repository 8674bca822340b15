import type { Span, WordBox } from '#contract/document';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Always the same array, so that a page without marks is not drawn again. */
export const NO_MARKS: Span[] = [];

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Cuts a stretch of text into runs that are marked or not. `marks` must be in order. */
export function splitByMarks(whole: Span, marks: Span[]): (Span & { isMarked: boolean })[] {
  const runs = [];
  let position = whole.start;
  for (const mark of marks.filter((span) => overlaps(span, whole))) {
    const [start, end] = [Math.max(mark.start, position), Math.min(mark.end, whole.end)];
    runs.push({ start: position, end: start, isMarked: false }, { start, end, isMarked: true });
    position = Math.max(position, end);
  }
  return [...runs, { start: position, end: whole.end, isMarked: false }].filter(({ start, end }) => start < end);
}

/** One box for each line of marked words, as a highlighter pen would leave. */
export function markedLines(words: WordBox[], marks: Span[]): Box[] {
  const lines: Box[] = [];
  let line: Box | undefined;
  for (const [start, end, left, top, width, height] of words) {
    const middle = top + height / 2;
    if (!marks.some((mark) => overlaps(mark, { start, end }))) {
      line = undefined;
    } else if (
      line &&
      left >= line.left &&
      top < line.top + line.height &&
      middle > line.top &&
      middle < line.top + line.height * 1.25
    ) {
      const bottom = Math.max(line.top + line.height, top + height);
      line.top = Math.min(line.top, top);
      line.height = bottom - line.top;
      line.width = left + width - line.left;
    } else {
      line = { left, top, width, height };
      lines.push(line);
    }
  }
  return lines;
}

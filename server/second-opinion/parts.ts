import type { DocumentText, PageRange, Span } from '#contract/document';

/** The share of a part that the next repeats, so that a list is seen with its lead-in. */
const OVERLAP = 0.1;
const BREAKS = ['\n', '. ', ' '];

export function spanOfRange({ text, pages }: DocumentText, range: PageRange | null): Span {
  if (!range) return { start: 0, end: text.length };
  const chosen = pages.filter(({ number }) => number >= range.start_page && number <= range.end_page);
  return { start: chosen[0]?.start ?? 0, end: chosen.at(-1)?.end ?? 0 };
}

/** As much of a span as fits in so many UTF-8 bytes, ending with a passage, or failing that a sentence or a word. */
export function headOf(text: string, { start, end }: Span, bytes: number): Span {
  const { read } = new TextEncoder().encodeInto(text.slice(start, end), new Uint8Array(bytes));
  if (start + read === end) return { start, end };
  const fitting = text.slice(start, start + read);
  const cut = BREAKS.map((mark) => fitting.lastIndexOf(mark) + mark.length).find((at) => at > read / 2);
  return { start, end: start + (cut ?? read) };
}

export function splitToFit(text: string, whole: Span, bytes: number): Span[] {
  let part = headOf(text, whole, bytes);
  const parts = [part];
  while (part.end < whole.end) {
    const from = part.end - Math.floor((part.end - part.start) * OVERLAP);
    const tail = text.slice(from, part.end - 1);
    const mark = BREAKS.find((each) => tail.includes(each));
    const start = mark ? from + tail.indexOf(mark) + mark.length : part.end;
    part = headOf(text, { start, end: whole.end }, bytes);
    parts.push(part);
  }
  return parts;
}

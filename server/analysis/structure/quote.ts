import type { DocumentText, Span } from '#contract/document';
import type { Evidence } from '#contract/findings';
import type { Contract, Statement } from './contract';

const LONGEST_QUOTE = 1000;
const SKIP = ' … ';
const SHORTEST_PIECE = 20;

export function pageAt({ pages }: DocumentText, offset: number): number {
  return pages.findLast(({ start, end }) => start <= offset && start < end)?.number ?? 1;
}

function shortened(text: string, { start, end }: Span, room: number): Span {
  if (end - start <= room) return { start, end };
  const lastSpace = text.slice(start, start + room + 1).lastIndexOf(' ');
  return { start, end: start + (lastSpace > 0 ? lastSpace : room) };
}

/** Quotes stretches of the text. When they are too long together, those listed first are kept. */
export function quoteSpans(document: DocumentText, wanted: Span[]): Evidence {
  const { text } = document;
  const kept: Span[] = [];
  let room = LONGEST_QUOTE;
  for (const span of wanted) {
    if (kept.some(({ start, end }) => span.start < end && start < span.end)) continue;
    if (span.end - span.start > room && room < SHORTEST_PIECE) break;
    const piece = shortened(text, span, room);
    kept.push(piece);
    room -= piece.end - piece.start + SKIP.length;
  }
  const spans: Span[] = [];
  for (const span of kept.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start - last.end <= 1 && !/\S/.test(text.slice(last.end, span.start))) last.end = span.end;
    else spans.push(span);
  }
  return {
    quote: spans.map(({ start, end }) => text.slice(start, end)).join(SKIP),
    page: pageAt(document, spans[0]?.start ?? 0),
    spans,
  };
}

/** Quotes statements in the contract's exact words, each after its lead-ins as far as there is room. */
export function quote({ document }: Contract, ...statements: Statement[]): Evidence {
  const leadIns = statements.flatMap((statement) => statement.leadIns.toReversed());
  return quoteSpans(
    document,
    [...statements, ...leadIns].map(({ span }) => span),
  );
}

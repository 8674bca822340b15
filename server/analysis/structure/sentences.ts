import type { Span } from '#contract/document';

/** Keeps a statement quotable, and the work done on it bounded. */
const LONGEST_SENTENCE = 900;

const SENTENCE_END = /[.!?]["”’»)]{0,2} {1,3}(?=["“„«(]? ?\p{Lu})/gu;
const ABBREVIATION =
  /(?:^|[ (.])(?:\p{L}|arts?|arts|no|nr|sec|para|cl|cf|vs|ca|co|inc|ltd|corp|incl|st|mr|ms|dr|abs|lit|ziff|bzw|ggf|gem|vgl|inkl|insb|sog|bijv|cal|civ|seq|sp)$/iu;
const ONLY_A_NUMBER = /^[\s§(]*(?:[\d.]+|[ivx]+|(?:article|artikel|clause|section) [\d.]+)$/i;

function* cutAtFullStops(text: string): Generator<Span> {
  let start = 0;
  for (const { index, 0: ending } of text.matchAll(SENTENCE_END)) {
    if (ABBREVIATION.test(text.slice(Math.max(start, index - 8), index))) continue;
    if (index - start < 20 && ONLY_A_NUMBER.test(text.slice(start, index))) continue;
    yield { start, end: index + ending.trimEnd().length };
    start = index + ending.length;
  }
  if (start < text.length) yield { start, end: text.length };
}

export interface Sentence extends Span {
  /** A later piece of an overlong sentence. */
  continues: boolean;
}

function* cutToLength(text: string, { start, end }: Span): Generator<Sentence> {
  let from = start;
  while (end - from > LONGEST_SENTENCE) {
    const window = text.slice(from, from + LONGEST_SENTENCE);
    const colon = from === start ? window.indexOf(': ') : -1;
    const breaks = [colon, ...['; ', ', ', ' '].map((mark) => window.lastIndexOf(mark))];
    const length = (breaks.find((at) => at > 10) ?? LONGEST_SENTENCE - 1) + 1;
    yield { start: from, end: from + window.slice(0, length).trimEnd().length, continues: from > start };
    from += length + (text[from + length] === ' ' ? 1 : 0);
  }
  if (from < end) yield { start: from, end, continues: from > start };
}

export function sentencesOf(text: string): Sentence[] {
  return [...cutAtFullStops(text)].flatMap((sentence) => [...cutToLength(text, sentence)]);
}

import type { Span } from '#contract/document';
import { escapeHtml } from '#contract/rules/escape-html';
import type { Mark } from './find-marks';

const LENGTH = 280;
const LEAD = 80;
/** How far a cut may move to fall between words. */
const SLACK = 24;

/** The mark from which a snippet shows the most of the query's different words, and then the most marks. */
export function bestMark(marks: Mark[]): Mark | undefined {
  let best: { mark: Mark; score: number } | undefined;
  for (const [index, mark] of marks.entries()) {
    const groups = new Set(mark.groups);
    let count = 1;
    for (let next; (next = marks[index + count]) && next.end <= mark.start + LENGTH - LEAD; count++)
      for (const group of next.groups) groups.add(group);
    const score = groups.size * LENGTH + count;
    if (!best || score > best.score) best = { mark, score };
  }
  return best?.mark;
}

const betweenCharacters = (text: string, at: number): number =>
  (text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at;

/** From the start of a sentence if one is near, and otherwise from a word some way before it. */
function startBefore(text: string, mark: Span): number {
  const from = Math.max(0, mark.start - LEAD);
  const lead = text.slice(from, mark.start);
  const opening = /\n|[.;:] (?=\p{Lu})|。/u.exec(lead + text.charAt(mark.start));
  if (from === 0) return 0;
  if (opening) return from + opening.index + opening[0].length;
  return betweenCharacters(text, from + lead.slice(0, SLACK).indexOf(' ') + 1);
}

function endAfter(text: string, start: number): number {
  const limit = start + LENGTH;
  if (limit >= text.length) return text.length;
  const space = text.slice(limit, limit + SLACK).search(/\s/);
  return betweenCharacters(text, limit + Math.max(space, 0));
}

/** Escaped text, with `<mark>` around the matches and … where a sentence is cut. */
export function snippetOf(text: string, marks: Mark[]): string {
  const start = startBefore(text, bestMark(marks) ?? { start: 0, end: 0 });
  const end = endAfter(text, start);
  const plain = (from: number, to: number): string => escapeHtml(text.slice(from, to));
  let [html, position] = ['', start];
  for (const mark of marks.filter((each) => each.start < end && each.end > start)) {
    const [from, to] = [Math.max(mark.start, start), Math.min(mark.end, end)];
    html += `${plain(position, from)}<mark>${plain(from, to)}</mark>`;
    position = to;
  }
  const opensWell = start === 0 || /(?:\n|[.;:] |。)$/.test(text.slice(Math.max(0, start - 2), start));
  const endsWell = end === text.length || /[.。]/.test(text.charAt(end - 1));
  const body = (html + plain(position, end)).replace(/\s+/g, ' ').trim();
  return `${opensWell ? '' : '…'}${body}${endsWell ? '' : '…'}`;
}

import { concatenate } from './block';
import {
  bulletOf,
  endsClause,
  endsSentence,
  endsWithReference,
  fitsHeading,
  markerOf,
  readsAsHeading,
  startsLowerCase,
  startsWithLabel,
} from './line-shapes';
import { runsOf } from './runs';
import type { StyledLine } from './styled-line';

const NARROWEST_WRAP = 50;
const WIDEST_WRAP = 140;

/** Joins the lines of one paragraph that were only wrapped, and keeps apart those that were meant to stand apart. */
export function joinLines(written: StyledLine[]): StyledLine[] {
  const lines = written.filter((line) => line.text !== '');
  const width = lines.reduce((widest, line) => Math.max(widest, line.text.length), NARROWEST_WRAP);
  const groups = runsOf(lines, (line, last, [first]) => continues(line, last, first, width));
  return groups.map((group) => ({ ...concatenate(group, ' '), bold: group.every((line) => line.bold) }));
}

function continues({ text, bold }: StyledLine, last: StyledLine, first: StyledLine, width: number): boolean {
  const before = last.text;
  if (markerOf(before) === before || bulletOf(before) === before) return true;
  const nextWord = text.split(' ', 1)[0] ?? '';
  const wasFull = width <= WIDEST_WRAP && before.length + nextWord.length >= width * 0.8;
  if (bulletOf(text)) return wasFull && /^[–—]/.test(text) && !endsClause(before) && !bulletOf(first.text);
  if (markerOf(text) && wasFull && endsWithReference(before)) return true;
  if (markerOf(text))
    return wasFull && !endsClause(before) && !markerOf(first.text) && !last.bold && !readsAsHeading(text);
  if (startsLowerCase(text)) return wasFull || !endsSentence(before);
  if (first === last && (last.bold ? !bold && fitsHeading(before) : !wasFull && readsAsHeading(before))) return false;
  if (startsWithLabel(text) && (endsSentence(before) || startsWithLabel(first.text))) return false;
  return wasFull || (before.length > NARROWEST_WRAP && !endsSentence(before) && !startsWithLabel(text));
}

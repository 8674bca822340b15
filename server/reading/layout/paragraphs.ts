import {
  bulletOf,
  endsClause,
  endsSentence,
  fitsHeading,
  isUpperCase,
  markerOf,
  readsAsHeading,
  startsLowerCase,
  startsWithDivision,
  startsWithLabel,
} from '../line-shapes';
import { median } from './geometry';
import type { Line } from './lines';
import type { Element, FlowLine } from './reading-order';

/** A document's usual type: its size in points, and the distance between a paragraph's lines in ems. */
export interface BodyType {
  size: number;
  leading: number;
}

const isNextTo = (line: FlowLine, above: FlowLine): boolean =>
  line.column === above.column && line.baseline > above.baseline;

export function bodyTypeOf(elements: Element[]): BodyType {
  const lines = elements.filter((element) => 'column' in element);
  const leadings = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    return above && isNextTo(line, above) && startsLowerCase(line.text) && !markerOf(line.text)
      ? [(line.baseline - above.baseline) / line.size]
      : [];
  });
  const long = lines.filter((line) => line.words.length > 5);
  return { size: median((long.length > 0 ? long : lines).map((line) => line.size)), leading: median(leadings) || 1.3 };
}

export const isBold = ({ words }: Line): boolean =>
  words.some((word) => word.bold) && words.every((word) => word.bold || !/\p{L}{3}/u.test(word.text));

/** Whether the line ended because the next word had no room. */
function isFull(above: FlowLine, { words: [next] }: FlowLine): boolean {
  const needed = (next ? next.right - next.left : 0) + 1.5 * above.size;
  return above.right + needed > above.column.right;
}

export function continuesParagraph(line: FlowLine, paragraph: FlowLine[], body: BodyType): boolean {
  const [first = line, above = line] = [paragraph[0], paragraph.at(-1)];
  const isSecond = first === above;
  const { text } = line;
  const full = isFull(above, line);
  const isNext = isNextTo(line, above);
  const distance = isNext ? (line.baseline - above.baseline) / line.size : 0;
  const isSpaced = distance > body.leading * 1.22;
  const isOpen = !endsSentence(above.text);

  if (markerOf(above.text) === above.text && isSecond) return !markerOf(text) && distance < 3;
  if (line.hanging && (isSpaced || !full || endsClause(above.text) || !isNext || line.left < above.left - 2))
    return false;
  if (bulletOf(text) && (!/^[–—-]/.test(text) || !full || isSpaced || endsClause(above.text))) return false;
  // Where items hang their numbers, one that stands in the text block is part of a sentence.
  const isInline = first.hanging && !line.hanging && !isSecond && Math.abs(line.left - above.left) < 1;
  if (markerOf(text) && isInline && full && !isSpaced) return true;
  if (markerOf(text))
    return (
      full &&
      !isSpaced &&
      !endsClause(above.text) &&
      !readsAsHeading(text) &&
      !isBold(line) &&
      !isOutdented(line, above, isSecond)
    );
  if (Math.abs(line.size / above.size - 1) > 0.15 && !(full && isOpen && startsLowerCase(text))) return false;
  if (startsLowerCase(text)) return isOpen ? distance < body.leading * (full ? 2.2 : 1.22) : full && !isSpaced;
  if (
    isSpaced ||
    (isBold(above) !== isBold(line) && fitsHeading(isBold(line) ? text : above.text) && !(full && isOpen && isNext))
  )
    return false;
  if (startsWithLabel(text) && (!isOpen || !full || (isSecond && startsWithLabel(above.text)))) return false;
  if (!isNext) return full && isOpen && !startsWithDivision(text) && (isUpperCase(above.text) || !readsAsHeading(text));
  if (isOpen) return full || above.right - above.column.left > 0.8 * (above.column.right - above.column.left);
  return full && (isSecond || Math.abs(line.left - above.left) < line.size);
}

const isOutdented = (line: FlowLine, above: FlowLine, isSecond: boolean): boolean =>
  !isSecond && line.left - line.column.left < above.left - above.column.left - line.size;

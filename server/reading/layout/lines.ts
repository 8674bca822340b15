import { bulletOf, markerOf } from '../line-shapes';
import { runsOf } from '../runs';
import type { Word } from './sheet';

/** Gaps and tolerances here are in ems: multiples of the type's size. */
const WIDEST_SPACE = 0.8;
const WIDEST_TAB = 6.5;
const SAME_BASELINE = 0.45;

/** Words side by side on one baseline. */
export interface Line {
  words: Word[];
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** It opens with a number or bullet that a tab sets apart. */
  hanging: boolean;
}

/** All that stands on one baseline, left to right, in pieces parted by more than a space. */
export interface Row {
  pieces: Line[];
  baseline: number;
  size: number;
}

function lineOfWords(words: Word[], hanging = false): Line {
  let [left, right, baseline, size, longest] = [Infinity, -Infinity, 0, 0, 0];
  for (const word of words) {
    left = Math.min(left, word.left);
    right = Math.max(right, word.right);
    if (word.text.length > longest) [longest, baseline, size] = [word.text.length, word.baseline, word.size];
  }
  return { words, text: words.map((word) => word.text).join(' '), left, right, baseline, size, hanging };
}

export function mergeLines(lines: Line[]): Line {
  const [first] = lines;
  if (first && lines.length === 1) return first;
  return lineOfWords(
    lines.flatMap((line) => line.words),
    first && (first.hanging || isLabel(first)),
  );
}

const isLabel = ({ text }: Line): boolean =>
  text.length < 12 && (markerOf(text) === text || bulletOf(text) === text || /^(?:\d{1,2}|[o§Ø])$/.test(text));

type Placed = Pick<Line, 'baseline' | 'size'>;
const isLevel = (a: Placed, b: Placed): boolean =>
  Math.abs(a.baseline - b.baseline) < SAME_BASELINE * Math.max(a.size, b.size);

export function rowsOfWords(words: Word[]): Row[] {
  const runs = runsOf(words, (word, last) => isLevel(word, last) && word.left > last.left).flatMap((level) => {
    const stretched = justifiedSpace(level);
    return runsOf(level, (word, last) => word.left - last.right < Math.max(WIDEST_SPACE * word.size, stretched));
  });
  return rowsOf(runs.map((run) => lineOfWords(run)));
}

/** The spaces of a justified line may be wide, but unlike the gaps between cells they are all the same. */
function justifiedSpace(words: Word[]): number {
  const gaps = words.slice(1).map((word, index) => word.left - (words[index]?.right ?? 0));
  const last = gaps.at(-1) ?? 0;
  const size = words[0]?.size ?? 0;
  const alike = gaps.filter((gap) => Math.abs(gap - last) < 0.1 * size).length;
  return alike >= Math.max(2, gaps.length - 1) && last < WIDEST_TAB * size ? last + 0.1 * size : 0;
}

export function rowsOf(lines: Line[]): Row[] {
  const downwards = lines.toSorted((a, b) => a.baseline - b.baseline);
  return runsOf(downwards, (line, _, [first]) => isLevel(line, first)).map((level) => {
    const pieces = runsOf(
      level.toSorted((a, b) => a.left - b.left),
      (line, last, run) => {
        const reach = run.length === 1 && isLabel(last) ? WIDEST_TAB : WIDEST_SPACE / 2;
        return line.left - last.right < reach * line.size;
      },
    ).map(mergeLines);
    const { baseline, size } = pieces.reduce((main, piece) => (piece.text.length > main.text.length ? piece : main));
    return { pieces, baseline, size };
  });
}

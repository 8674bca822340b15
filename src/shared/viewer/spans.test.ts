import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markedLines, splitByMarks } from './spans';

test('runs cover the text once, and are marked exactly where a mark is', () => {
  const span = fc.tuple(fc.nat(40), fc.nat(15)).map(([start, length]) => ({ start, end: start + length }));
  const positions = ({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index);
  const property = fc.property(span, fc.array(span, { maxLength: 4 }), (whole, marks) => {
    const runs = splitByMarks(
      whole,
      marks.toSorted((a, b) => a.start - b.start),
    );
    expect(runs.flatMap((run) => positions(run).map((position) => [position, run.isMarked]))).toEqual(
      positions(whole).map((position) => [
        position,
        marks.some(({ start, end }) => start <= position && position < end),
      ]),
    );
  });
  fc.assert(property, { seed: 28 });
});

test('marked words join into one box for each line, and break at a word left out', () => {
  const word = (start, left, top) => [start, start + 4, left, top, 0.125, 0.0625];
  const words = [word(0, 0, 0), word(5, 0.25, 0), word(10, 0, 0.125), word(15, 0.25, 0.125), word(20, 0.5, 0.125)];
  expect(
    markedLines(words, [
      { start: 0, end: 14 },
      { start: 20, end: 24 },
    ]),
  ).toEqual([
    { left: 0, top: 0, width: 0.375, height: 0.0625 },
    { left: 0, top: 0.125, width: 0.125, height: 0.0625 },
    { left: 0.5, top: 0.125, width: 0.125, height: 0.0625 },
  ]);
});

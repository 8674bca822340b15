import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitToFit } from './parts';

it('covers any text with parts that fit', () => {
  const unit = fc.constantFrom('word', ' ', '. ', '\n', 'δεδομένα', '個', '😀');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 600, size: 'max' }), fc.integer({ min: 40, max: 400 }), (text, bytes) => {
      let covered = 0;
      for (const { start, end } of splitToFit(text, { start: 0, end: text.length }, bytes)) {
        expect(start).toBeLessThanOrEqual(covered);
        expect(Buffer.byteLength(text.slice(start, end))).toBeLessThanOrEqual(bytes);
        expect(text.slice(start, end).isWellFormed()).toBe(true);
        covered = end;
      }
      expect(covered).toBe(text.length);
    }),
    { seed: 28 },
  );
});

it('cuts between passages, and repeats the end of the part before', () => {
  const text = Array.from({ length: 60 }, (_, index) => `Line ${index + 10}.\n`).join('');
  const [first, second] = splitToFit(text, { start: 0, end: text.length }, 300).map(({ start, end }) =>
    text.slice(start, end),
  );
  expect(first).toMatch(/^Line 10\.\n.*Line 42\.\n$/s);
  expect(second).toMatch(/^Line 40\.\n.*Line 69\.\n$/s);
});

import { expect, test } from 'vitest';
import { formatSpan } from './format-span';

test('a span stays in hours, and is never rounded up', () => {
  expect(formatSpan(72 * 3_600_000 - 1)).toBe('71 h 59 min');
  expect(formatSpan(65_000, true)).toBe('0 h 01 min 05 s');
  expect(formatSpan(-5000, true)).toBe('0 h 00 min 00 s');
});

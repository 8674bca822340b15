import { expect, test } from 'vitest';
import { formatPages } from './format-pages';

test('pages are given as runs', () => {
  expect([formatPages([4]), formatPages([2, 3, 4, 5, 9])]).toEqual(['page 4', 'pages 2–5 and 9']);
});

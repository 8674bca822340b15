import { expect, test } from 'vitest';
import { nextSelection } from './notification';

test.each([
  ['stays where it is', 'b', 'bc', 'b'],
  ['moves to the next item', 'b', 'acd', 'c'],
  ['skips what left at the same time', 'b', 'ad', 'd'],
  ['moves back from the last item', 'd', 'abc', 'c'],
  ['starts at the top of another page', 'b', 'xy', 'x'],
  ['is empty with the queue', 'b', '', null],
])('the selection %s', (_title, selected, after, expected) => {
  expect(nextSelection('abcd'.split(''), after.split(''), selected)).toBe(expected);
});

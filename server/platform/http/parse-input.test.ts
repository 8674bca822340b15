import { expect, test } from 'vitest';
import { registerChoices } from '#contract/ropa-imports';
import { parseInput } from './parse-input';

test.each(['A', 'A=nonsense', 'A=skip,B=skip=skip'])(
  'the pairs "%s" are refused by the name of their field',
  (columns) => {
    expect(() => parseInput(registerChoices, { columns })).toThrow(/\(columns/);
  },
);

import { expect, it } from 'vitest';
import { htmlToBlocks } from '../rich-text/html-to-blocks';
import { keepTogether } from './keep-together';

it('holds a chapter’s opening to its first part, and no part to the next', () => {
  const html = '<h1>Data</h1><p>Opening</p><h2>Kinds</h2><p>Names</p><h2>Uses</h2><p>These:</p><ul><li>Pay</li></ul>';
  expect(keepTogether(htmlToBlocks(html)).map(({ length }) => length)).toEqual([4, 3]);
});

import { expect, it } from 'vitest';
import { readsTheSame } from './reads-the-same';

const text = (words: string, cell = '<td data-tone="bad" width="50%">High</td>') =>
  `<p>${words}</p><table><tr>${cell}</tr></table>`;
const KEPT = text('Kept for six years ');

it.each([
  ['a comment', text('Kept for <span data-comment="a">six <span data-comment="b">years</span></span>')],
  ['the editor’s markup', text('Kept for six years', '<td width="50%" data-tone="bad"><p>High</p></td>')],
])('overlooks %s', (_, other) => expect(readsTheSame(KEPT, other)).toBe(true));

it.each([
  ['a word', text('Kept for ten years')],
  ['words struck out', text('Kept <s>for six years</s>')],
  ['a link', text('<a href="https://example.org">Kept for six years</a>')],
  ['the shading of a risk', text('Kept for six years', '<td data-tone="good" width="50%">High</td>')],
])('notices %s', (_, other) => expect(readsTheSame(KEPT, other)).toBe(false));

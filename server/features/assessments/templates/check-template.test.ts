import { expect, it } from 'vitest';
import { checkTemplate } from './check-template';
import { is, YES_NO } from './shorthand';

const text = (questionId, more = {}) => ({ questionId, type: 'text', text: '?', return_variable: questionId, ...more });
const choice = (questionId, more = {}) => text(questionId, { type: 'single_choice', options: YES_NO, ...more });
const list = (questionId, more = {}) => text(questionId, { type: 'list', ...more });
const loop = (questionId, list_to_loop, ...questions) => ({
  questionId,
  type: 'object_loop',
  text: '',
  list_to_loop,
  item_variable: 'item',
  questions,
});
const check = (first, second = [], more = {}) =>
  checkTemplate({
    sections: [
      { id: 'one', questions: first },
      { id: 'two', questions: second, ...more },
    ],
  });

it('accepts branches, and a variable that a later loop over the same list reads', () => {
  const first = [
    choice('a', { next: { yes: 'two', default: 'b' } }),
    list('b'),
    loop('c', 'b', choice('d', { next: 'done' })),
  ];
  expect(
    check(first, [loop('e', 'b', text('f', { text: '{item}?', when: is('d', 'yes') }))], { needs: ['a'] }),
  ).toEqual([]);
});

it.each([
  ['a leads to “z”, which does not exist', [text('a', { next: 'z' })]],
  ['b leads to “a”, which lies behind it or inside another step', [text('a'), choice('b', { next: { no: 'a' } })]],
  ['a leads to “a”, which lies behind it or inside another step', [text('a', { next: 'a' })]],
  ['a leads to “one”, which lies behind it or inside another step', [], [text('a', { next: 'one' })]],
  [
    'a leads to “c”, which lies behind it or inside another step',
    [list('a', { next: 'c' }), loop('b', 'a', text('c'))],
  ],
  ['a tests for “maybe”, which is no option of a', [choice('a', { next: { maybe: 'two' } })]],
  ['b tests for “maybe”, which is no option of a', [choice('a'), text('b', { when: is('a', 'maybe') })]],
  ['a uses “z”, which nothing before it sets', [text('a', { guidance: 'Ask {z}.' })]],
  ['a uses “b”, which nothing before it sets', [text('a', { question_variables_to_use: ['b'] }), text('b')]],
  ['a uses “z”, which nothing before it sets', [loop('a', 'z')]],
  ['two uses “z”, which nothing before it sets', [], [], { needs: ['z'] }],
  ['d uses “c” outside its loop', [list('a'), loop('b', 'a', text('c')), text('d', { text: '{c}?' })]],
  ['b loops over a text answer', [text('a'), loop('b', 'a')]],
  ['The id “a” is used twice', [text('a')], [text('a')]],
  ['a offers “yes” twice', [choice('a', { options: [...YES_NO, YES_NO[0]] })]],
  ['A pick suits “z”, which no list offers', [list('a', { picks: [{ id: 'b', suits: ['z'] }] })]],
])('reports: %s', (fault, ...template) => {
  expect(check(...template)).toEqual([fault]);
});

import { expect, test } from 'vitest';
import { blanksIn, merge } from './merge-fields';

const body = (html, values = {}) => merge({ subject: '', html }, values);

test('a value stays text, and is not merged again', () => {
  const values = { name: '<b>A & B</b>\n{{other}} $&', other: 'secret' };
  expect(merge({ subject: '{{name}}', html: '<p>{{name}}</p>' }, values)).toEqual({
    subject: '<b>A & B</b> {{other}} $&',
    html: '<p>&lt;b&gt;A &amp; B&lt;/b&gt;<br>{{other}} $&amp;</p>',
    unfilled: [],
  });
});

test('case, spaces and formatting inside the braces change nothing', () => {
  expect(body('{{ Case <em>number}}</em>', { case_number: '17' }).html).toBe('17<em></em>');
});

test.each([
  ['{{missing}}', '{{missing}}'],
  ['{{blank}}', '{{blank}}'],
  ['{{constructor}}', '{{constructor}}'],
  ['Dear {{name}, hello', '{{name}'],
  ['Dear {name}}', '{name}}'],
  ['From [Insert date]', '[Insert date]'],
  ['From [DATE]', '[DATE]'],
  ['From [<strong>Effective&nbsp;Date</strong>]', '[Effective Date]'],
  ['To [CUSTOMER_NAME]', '[CUSTOMER_NAME]'],
  ['We engage [name of sub-processor]', '[name of sub-processor]'],
  ['We engage [Sub-processor]', '[Sub-processor]'],
  ['Within [●] days', '[●]'],
  ['By [DD/MM/YYYY]', '[DD/MM/YYYY]'],
  ['<a href="https://example.com/{{name}}">here</a>', '{{name}'],
])('%s is unfilled', (html, shown) => {
  expect(body(html, { name: 'Ann', blank: '  ' }).unfilled[0]).toBe(shown);
});

test('a name that ends in a full stop ends its sentence with one', () => {
  expect(body('For {{name}}. {{name}} agrees.', { name: 'Alder, Inc.' }).html).toBe(
    'For Alder, Inc. Alder, Inc. agrees.',
  );
});

test('what is typed into a blank may use a field, and may not hide a placeholder', () => {
  const typed = (text) => merge({ subject: '', html: '{{text}}' }, { entity_name: '{{A}}' }, { text, unused: '{{x}}' });
  expect(typed('To {{entity_name}}\n<b>')).toMatchObject({ html: 'To {{A}}<br>&lt;b&gt;', unfilled: [] });
  expect(typed('{{entity}} on [insert date]').unfilled).toEqual(['{{entity}}', '[insert date]']);
});

test('ordinary brackets are no placeholder', () => {
  expect(
    body('<p>See [1], {a} and [Annex II]. [URGENT] [Update] [Customer notice] [INC-12] […] [sic]</p>').unfilled,
  ).toEqual([]);
});

test('the author is asked for each blank once, and not for what Proviso knows', () => {
  expect(blanksIn({ subject: '{{topic}} {{task}}', html: '{{entity_name}} {{task}}' })).toEqual(['task', 'topic']);
});

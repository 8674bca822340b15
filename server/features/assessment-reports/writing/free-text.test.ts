import fc from 'fast-check';
import { expect, it } from 'vitest';
import { setAsProse, withoutFullStop } from './free-text';

const set = (text, lead?) => setAsProse(text, lead).map((block) => block.text ?? block.items);

it.each([
  ['two years', 'Two years.', 'Kept: two years.'],
  ['Two years.', 'Two years.', 'Kept: two years.'],
  ['None', 'None.', 'Kept: none.'],
  ['until it closes,', 'Until it closes.', 'Kept: until it closes.'],
  ['The DPO decides!', 'The DPO decides!', 'Kept: the DPO decides!'],
  ['The Hague holds it', 'The Hague holds it.', 'Kept: The Hague holds it.'],
  ['Ireland only', 'Ireland only.', 'Kept: Ireland only.'],
  ['IT KEEPS IT', 'IT KEEPS IT.', 'Kept: IT KEEPS IT.'],
  ['iOS devices', 'iOS devices.', 'Kept: iOS devices.'],
  ['dpo@example.com', 'dpo@example.com.', 'Kept: dpo@example.com.'],
  ['example.com/privacy', 'example.com/privacy.', 'Kept: example.com/privacy.'],
  ['état civil (“for ever.”)', 'État civil (“for ever.”)', 'Kept: état civil (“for ever.”)'],
])('sets “%s” alone and after a lead', (text, alone, led) => {
  expect([...set(text), ...set(text, 'Kept')]).toEqual([alone, led]);
});

it('keeps paragraphs, lines and lists', () => {
  expect(set('one\r\n\r\n \ntwo:\n- a\n• b\nthree\nfour', 'Kept')).toEqual([
    'Kept: one.',
    'Two:',
    ['A', 'B'],
    'Three\nfour.',
  ]);
  expect(set('- a\n- b', 'Kept')).toEqual(['Kept:', ['A', 'B']]);
  expect(set('1. Logs\n2. Files.', 'Kept')).toEqual(['Kept:', '1. Logs\n2. Files.']);
});

it('takes the full stop from a name, but not from an abbreviation', () => {
  expect(['Payroll.', 'Acme, Inc.', 'Acme B.V.', 'Acme S.p.A.'].map(withoutFullStop)).toEqual([
    'Payroll',
    'Acme, Inc.',
    'Acme B.V.',
    'Acme S.p.A.',
  ]);
});

it('never loses or reorders a word', () => {
  const pieces = fc.array(fc.constantFrom('The', 'data', 'Łódź', '30', '.', ',', ' ', '\n', '\n\n', '- ', '$&', '{}'));
  const letters = (text) => text.toLowerCase().replace(/[\s.,-]/g, '');
  const holds = fc.property(pieces, (all) => letters(set(all.join('')).flat().join('')) === letters(all.join('')));
  expect(fc.check(holds, { seed: 35 }).counterexample).toBeNull();
});

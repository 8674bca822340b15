import { expect, test } from 'vitest';
import { fallsShort } from './compare-promises';

function promise(words) {
  if (words === 'none' || words === 'consent') return { kind: words, period: null };
  const [amount, unit] = words.split(' ');
  return { kind: 'period', period: { amount: Number(amount), unit } };
}

test.each([
  ['breach_notice', '72 hours', '48 hours', true],
  ['breach_notice', '2 days', '48 hours', false],
  ['breach_notice', '2 business_days', '72 hours', true],
  ['breach_notice', 'none', '72 hours', true],
  ['breach_notice', '30 days', 'none', false],
  ['deletion_period', '6 months', '90 days', true],
  ['deletion_period', '30 days', '90 days', false],
  ['subprocessor_notice', '10 days', '30 days', true],
  ['subprocessor_notice', '45 days', '30 days', false],
  ['subprocessor_notice', '45 days', 'consent', true],
  ['subprocessor_notice', 'consent', '30 days', false],
  ['subprocessor_notice', 'consent', 'consent', false],
  ['subprocessor_notice', 'none', '30 days', true],
])('on %s, a vendor’s %s against our %s falls short: %s', (term, theirs, ours, isShort) => {
  expect(fallsShort(term, promise(theirs), promise(ours))).toBe(isShort);
});

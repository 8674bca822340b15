import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, lastDayOf } from './count-days';
import { clearanceOf, earliestLawfulDate, earliestStart, sendingDay, STANDINGS, termsOf } from './go-live';

const days = (amount) => ({ amount, unit: 'days' });
const terms = (kind, periods = {}) => ({ kind, notice: null, objection: null, receipt: null, ...periods });
const told = (given, rest = {}) => ({
  terms: given,
  toldOn: '2025-03-01',
  isPending: false,
  agreedOn: null,
  hasObjected: false,
  withdrewOn: null,
  ...rest,
});

test.each([
  [30, 'days', '2025-03-01', '2025-03-31'],
  [36, 'hours', '2025-03-01', '2025-03-03'],
  [2, 'weeks', '2025-03-20', '2025-04-03'],
  [5, 'business_days', '2025-03-07', '2025-03-14'],
  [1, 'business_days', '2025-03-08', '2025-03-10'],
  [1, 'months', '2024-01-31', '2024-02-29'],
  [1, 'years', '2024-02-29', '2025-02-28'],
])('%i %s from %s end on %s', (amount, unit, from, end) => {
  expect(lastDayOf({ amount, unit }, from)).toBe(end);
});

test('the longer of the two periods counts, from deemed receipt', () => {
  const both = terms('notice', { notice: days(10), objection: days(14), receipt: days(2) });
  expect(earliestStart(both, '2025-03-01')).toBe('2025-03-18');
});

test('notice clears on the day after the period ends', () => {
  const customer = told(terms('notice', { notice: days(30) }));
  expect(['2025-03-31', '2025-04-01'].map((today) => clearanceOf(customer, today, null).standing)).toEqual([
    'period_running',
    'period_ended',
  ]);
});

test.each([
  ['2025-03-01T21:59:00Z', '2025-03-01'],
  ['2025-03-01T23:30:00Z', '2025-03-02'],
  ['2025-07-01T21:00:00Z', '2025-07-02'],
])('a notice sent at %s counts from %s, as it does wherever in the EEA it is latest', (instant, day) => {
  expect(sendingDay(instant)).toBe(day);
  const unsent = told(terms('notice', { notice: days(1) }), { toldOn: null, isPending: true });
  expect(clearanceOf(unsent, instant, null).earliest).toBe(addDays(day, 2));
});

test('missing consent blocks once the intended start has come', () => {
  expect(clearanceOf(told(terms('consent')), '2025-04-01', '2025-04-01').standing).toBe('consent_overdue');
});

test('a contract that names no period, or no rule, has unknown terms', () => {
  const [yes, no] = [true, false].map((value) => ({ value, time_period: null }));
  expect([termsOf(yes, no), termsOf(no, no), termsOf(), termsOf(yes, yes)].map(({ kind }) => kind)).toEqual([
    'unknown',
    'unknown',
    'unknown',
    'consent',
  ]);
});

test('no passing of time clears silence on consent, unknown terms, an objection or an undelivered notice', () => {
  const notice = terms('notice', { notice: days(1) });
  const stuck = [
    told(terms('consent', { notice: days(3) })),
    told(terms('unknown'), { agreedOn: '2025-03-02' }),
    told(notice, { hasObjected: true, agreedOn: '2025-03-02' }),
    told(notice, { toldOn: null }),
    told(notice, { toldOn: null, isPending: true }),
  ];
  const holds = fc.property(fc.constantFrom(...stuck), fc.nat(4000), (customer, later) => {
    const today = addDays('2025-03-01', later);
    const clearance = clearanceOf(customer, today, '2025-06-01');
    expect(STANDINGS[clearance.standing].status).not.toBe('cleared');
    expect(earliestLawfulDate([clearanceOf(told(notice), today, null), clearance])).toBeNull();
  });
  fc.assert(holds, { seed: 28 });
});

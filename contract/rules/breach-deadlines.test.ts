import { describe, expect, test } from 'vitest';
import { deadlineOf, endOf } from './breach-deadlines';
import { isLate } from './incidents';

const BERLIN = 'Europe/Berlin';

/** The cases give times with their offsets, so that each can be checked against a calendar. */
const utc = (time) => new Date(time).toISOString();
const endFrom = (amount, unit, start, zone) => endOf({ amount, unit }, utc(start), zone);

describe('from Friday 6 March 2026, over a weekend', () => {
  test.each([
    [24, 'hours', '2026-03-07T17:30+01:00'],
    [72, 'hours', '2026-03-09T17:30+01:00'],
    [0.5, 'hours', '2026-03-06T18:00+01:00'],
    [2, 'days', '2026-03-08T17:30+01:00'],
    [1, 'weeks', '2026-03-13T17:30+01:00'],
    [1, 'business_days', '2026-03-09T17:30+01:00'],
    [2, 'business_days', '2026-03-10T17:30+01:00'],
    [6, 'business_days', '2026-03-16T17:30+01:00'],
    [1.5, 'business_days', '2026-03-10T05:30+01:00'],
  ])('%d %s end at %s', (amount, unit, end) =>
    expect(endFrom(amount, unit, '2026-03-06T17:30+01:00', BERLIN)).toBe(utc(end)),
  );

  test.each(['07', '08'])('a business day from the weekend’s %sth ends on Monday', (day) =>
    expect(endFrom(1, 'business_days', `2026-03-${day}T02:00+01:00`, BERLIN)).toBe(utc('2026-03-09T02:00+01:00')),
  );
});

describe('over a clock change', () => {
  test.each([
    [72, 'hours', '2026-03-27T12:00+01:00', '2026-03-30T13:00+02:00'],
    [72, 'hours', '2026-10-23T12:00+02:00', '2026-10-26T11:00+01:00'],
    [3, 'days', '2026-10-23T12:00+02:00', '2026-10-26T11:00+01:00'],
    [1, 'business_days', '2026-03-27T12:00+01:00', '2026-03-30T12:00+02:00'],
    [1, 'business_days', '2026-10-23T12:00+02:00', '2026-10-26T12:00+01:00'],
    [1, 'months', '2026-03-31T12:00+02:00', '2026-04-30T12:00+02:00'],
  ])('%d %s from %s end at %s', (amount, unit, start, end) =>
    expect(endFrom(amount, unit, start, BERLIN)).toBe(utc(end)),
  );
});

describe('one instant, in distant zones', () => {
  const start = '2026-03-05T20:00Z';

  test.each([
    ['America/Los_Angeles', 'Thursday', '2026-03-06T12:00-08:00'],
    ['Pacific/Auckland', 'Friday', '2026-03-09T09:00+13:00'],
    ['Asia/Kathmandu', 'Friday', '2026-03-09T01:45+05:45'],
  ])('in %s it is %s, so a business day ends at %s', (zone, _day, end) => {
    expect(endFrom(1, 'business_days', start, zone)).toBe(utc(end));
    expect(endFrom(48, 'hours', start, zone)).toBe(utc('2026-03-07T20:00Z'));
  });
});

test('a slip of the keyboard still gives a date', () => {
  for (const unit of ['hours', 'days', 'business_days', 'weeks', 'months', 'years'] as const)
    expect(endOf({ amount: 1e15, unit }, '2026-03-05T20:00:00.000Z', BERLIN)).toMatch(/^2\d{3}-/);
});

describe('a contract’s deadline', () => {
  const time_period = { amount: 24, unit: 'hours' } as const;
  const clock = {
    occurred_at: '2026-03-01T08:00:00.000Z',
    suspected_at: '2026-03-02T08:00:00.000Z',
    aware_at: '2026-03-03T08:00:00.000Z',
    time_zone: BERLIN,
  };

  test('is "now" without a fixed period, never 72 hours', () =>
    expect(deadlineOf({ time_period: null, trigger: null }, clock)).toBeNull());

  test.each([
    ['occurrence', '02'],
    ['suspicion', '03'],
    ['awareness', '04'],
    ['confirmation', '04'],
    [null, '04'],
  ])('counts from %s, or from awareness until that is known', (trigger, day) => {
    expect(deadlineOf({ time_period, trigger }, clock)).toBe(`2026-03-${day}T08:00:00.000Z`);
    const unknown = { ...clock, occurred_at: null, suspected_at: null };
    expect(deadlineOf({ time_period, trigger }, unknown)).toBe('2026-03-04T08:00:00.000Z');
  });

  test('is missed by a notice served by hand only on a later day in the incident’s zone', () => {
    const due = '2026-03-03T23:30:00.000Z';
    expect(isLate({ at: '2026-03-04T12:00:00.000Z', day_only: true }, due, BERLIN)).toBe(false);
    expect(isLate({ at: '2026-03-04T12:00:00.000Z', day_only: true }, due, 'Europe/London')).toBe(true);
    expect(isLate({ at: due, day_only: false }, due, BERLIN)).toBe(false);
    expect(isLate({ at: '2026-03-03T23:30:01.000Z', day_only: false }, due, BERLIN)).toBe(true);
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { instantAt, isTimeZone, spellInstant, wallClock } from './time-zones';

test.each([
  ['2026-07-01T02:00', 'Europe/Berlin', '2026-07-01T00:00:00.000Z'],
  ['2026-01-01T00:00', 'Pacific/Kiritimati', '2025-12-31T10:00:00.000Z'],
  ['2026-01-01T23:30', 'Pacific/Pago_Pago', '2026-01-02T10:30:00.000Z'],
  ['2026-01-01T12:00', 'Asia/Kathmandu', '2026-01-01T06:15:00.000Z'],
  ['2026-03-29T03:00', 'Europe/Berlin', '2026-03-29T01:00:00.000Z'],
])('%s in %s is %s', (clock, zone, instant) => {
  expect(instantAt(clock, zone)).toBe(instant);
  expect(wallClock(instant, zone)).toBe(clock);
});

test('a time that a clock change repeats or skips is read as the earlier instant', () => {
  expect(instantAt('2026-10-25T02:30', 'Europe/Berlin')).toBe('2026-10-25T00:30:00.000Z');
  expect(instantAt('2026-03-29T02:30', 'Europe/Berlin')).toBe('2026-03-29T00:30:00.000Z');
});

test('reading a clock and entering its time never gives a later instant, in any zone', () => {
  const minutes = fc.integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2030, 0) / 60_000 });
  const zones = fc.constantFrom('Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Chatham');
  const property = fc.property(minutes, zones, (minute, zone) => {
    const clock = wallClock(minute * 60_000, zone);
    expect(wallClock(instantAt(clock, zone), zone)).toBe(clock);
    expect(Date.parse(instantAt(clock, zone))).toBeLessThanOrEqual(minute * 60_000);
  });
  fc.assert(property, { seed: 33, numRuns: 300 });
});

test('a time is spelt with its weekday and its zone', () => {
  expect(spellInstant('2026-03-29T12:05:00Z', 'Europe/Berlin')).toBe('Sun 29 Mar 2026, 14:05 CEST');
  expect(spellInstant('2026-03-29T15:05:00Z', 'Asia/Tokyo')).toBe('Mon 30 Mar 2026, 00:05 GMT+9');
  expect([isTimeZone('UTC'), isTimeZone('Mars/Olympus'), isTimeZone('')]).toEqual([true, false, false]);
});

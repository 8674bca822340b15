import { afterEach, expect, test, vi } from 'vitest';
import { formatDate, formatInstant } from './format';

afterEach(() => vi.unstubAllEnvs());

test.each(['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago'])('a calendar date is the same day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(['2024-06-02', '2024-06-11', '2024-12-23'].map(formatDate)).toEqual([
    'Jun 2nd, 2024',
    'Jun 11th, 2024',
    'Dec 23rd, 2024',
  ]);
});

test.each([
  ['2024-06-01T15:05', 'Jun 1st, 2024 @ 3:05 pm'],
  ['2024-06-01T00:00', 'Jun 1st, 2024 @ 12:00 am'],
  ['2024-06-01T12:00', 'Jun 1st, 2024 @ 12:00 pm'],
])('%s local time reads %s', (local, shown) => {
  expect(formatInstant(new Date(local).toISOString())).toBe(shown);
});

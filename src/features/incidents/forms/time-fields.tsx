import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { SelectField, TextField } from '#src/ui/fields';

const isClockTime = (text: string): boolean => /^(19[7-9]|2\d\d)\d-\d\d-\d\dT\d\d:\d\d$/.test(text);
const WHEN_WRONG = 'Enter a date, with its year in full, and a time';

/** What a `TimeField` holds: the time on the clocks of the incident's zone. */
export const clockTime = z.string().refine(isClockTime, WHEN_WRONG);
export const optionalClockTime = z.string().refine((text) => text === '' || isClockTime(text), WHEN_WRONG);

export const zoneName = (zone: string): string => zone.replaceAll('_', ' ');

export function TimeField(field: { name: string; label: string; hint?: ReactNode }): ReactElement {
  return <TextField type="datetime-local" max="2999-12-31T23:59" {...field} />;
}

/** The browser's list lacks UTC, and may know the `current` zone by another name. */
export function ZoneField({ current, hint }: { current: string; hint: string }): ReactElement {
  const zones = [...new Set([current, 'UTC', ...Intl.supportedValuesOf('timeZone')])].toSorted();
  const options = zones.map((value) => ({ value, label: zoneName(value) }));
  return <SelectField name="time_zone" label="Time zone" hint={hint} options={options} />;
}

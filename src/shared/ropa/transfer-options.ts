import { z } from 'zod';
import { calendarDate } from '#contract/fields';
import { DESTINATIONS, destinationName } from '#contract/rules/transfers';

export const DESTINATION_OPTIONS = [
  { value: '', label: 'Choose a destination' },
  ...DESTINATIONS.map((value) => ({ value, label: destinationName(value) })).toSorted((a, b) =>
    a.label.localeCompare(b.label, 'en'),
  ),
];

/** An empty input is no date. */
export const optionalDate = z
  .string()
  .transform((text) => text || null)
  .pipe(calendarDate.nullable());

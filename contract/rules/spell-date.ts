const longDates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** "3 March 2025": a reader abroad could misread any shorter form. */
export const spellDate = (dateOrInstant: string): string => longDates.format(new Date(dateOrInstant));

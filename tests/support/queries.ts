import fc from 'fast-check';

const SYNTAX = [
  '"',
  '“',
  '-',
  ' -',
  ' ',
  ' ',
  "'",
  '\\',
  '*',
  '^',
  ':',
  '(',
  ')',
  '{',
  '&',
  '|',
  '!',
  '<->',
  '%',
  '\0',
];
const WORDS = [
  ' OR ',
  ' NOT ',
  ' AND ',
  'NEAR',
  'data',
  'audit',
  'sub',
  'Art.',
  '28',
  'the',
  '’s',
  'İ',
  'ß',
  '½',
  '語',
];

/** Whatever might be typed into the search box, rich in what a database's own query language would act on. */
export const anyQuery = fc
  .array(fc.oneof(fc.constantFrom(...SYNTAX), fc.constantFrom(...WORDS), fc.string({ unit: 'binary', maxLength: 4 })), {
    maxLength: 20,
    size: 'max',
  })
  .map((parts) => parts.join(''));

import { expect, it } from 'vitest';
import { words as de } from '../languages/de/words';
import { words as en } from '../languages/en/words';
import { words as es } from '../languages/es/words';
import { words as fr } from '../languages/fr/words';
import { words as nl } from '../languages/nl/words';
import { findDates } from './dates';

const WORDS = { de, en, es, fr, nl };

it.each([
  ['en', 'as of March 3rd, 2024', ['2024-03-03']],
  ['en', 'this 21st day of Sept. 2023', ['2023-09-21']],
  ['en', 'on 2025-01-31.', ['2025-01-31']],
  ['en', 'on 07-Aug-2022', ['2022-08-07']],
  ['en', '03/04/2024', ['2024-03-04', '2024-04-03']],
  ['en', '04/04/2024', ['2024-04-04']],
  ['en', '25/04/2024', ['2024-04-25']],
  ['en', '4/25/24', ['2024-04-25']],
  ['en', '30 February 2024', []],
  ['en', 'May 2024, Regulation 2016/679, Decision 2010/87/EU, clause 1.2.3', []],
  ['de', 'Stand: 03.04.2024', ['2024-04-03']],
  ['de', 'am 1. März 2023', ['2023-03-01']],
  ['fr', 'le 1er août 2021', ['2021-08-01']],
  ['es', 'a 9 de octubre de 2022', ['2022-10-09']],
  ['nl', 'per 12 mei 2020', ['2020-05-12']],
])('reads %s "%s"', (language, text, readings) => {
  expect(findDates(text, WORDS[language]).flatMap((date) => date.readings)).toEqual(readings);
});

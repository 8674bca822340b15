import { expect, it } from 'vitest';
import { countryName } from '#contract/rules/countries';
import { words as de } from '../languages/de/words';
import { words as en } from '../languages/en/words';
import { words as es } from '../languages/es/words';
import { words as fr } from '../languages/fr/words';
import { words as nl } from '../languages/nl/words';
import { findPlaces } from './places';

const WORDS = { de, en, es, fr, nl };

it.each([
  ['en', 'the Republic of Ireland', 'IRL', null],
  ['en', 'Northern Ireland', 'GBR', 'Northern Ireland'],
  ['en', 'ENGLAND & WALES', 'GBR', 'England and Wales'],
  ['en', 'the State of Georgia', 'USA', 'Georgia'],
  ['en', 'Tbilisi, Georgia', 'GEO', null],
  ['en', 'New Mexico, USA', 'USA', 'New Mexico'],
  ['en', 'New South Wales', 'AUS', 'New South Wales'],
  ['en', 'Bosnia and Herzegovina', 'BIH', null],
  ['en', 'Washington, D.C.', 'USA', 'District of Columbia'],
  ['de', 'österreichischem Recht', 'AUT', null],
  ['fr', 'le droit belge', 'BEL', null],
  ['es', 'los Países Bajos', 'NLD', null],
  ['nl', 'de rechtbank Den Haag', 'NLD', null],
])('reads %s "%s" as one place', (language, text, country, region) => {
  expect(findPlaces(text, WORDS[language])).toMatchObject([{ country, region }]);
});

it('names countries and the EU, and gives an unknown code back', () => {
  expect(['IRL', 'EU', 'XYZ'].map((code) => countryName(code))).toEqual(['Ireland', 'European Union', 'XYZ']);
});

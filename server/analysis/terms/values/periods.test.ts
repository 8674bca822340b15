import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPeriod } from '#contract/rules/finding-words';
import { words as de } from '../languages/de/words';
import { words as en } from '../languages/en/words';
import { words as es } from '../languages/es/words';
import { words as fr } from '../languages/fr/words';
import { words as nl } from '../languages/nl/words';
import { findPeriods, inHours } from './periods';

const WORDS = { de, en, es, fr, nl };
const SEEDED = { seed: 28, numRuns: 200 };
const SMALL =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

function spell(amount) {
  if (amount < 20) return SMALL[amount - 1];
  if (amount < 100) return TENS[Math.floor(amount / 10) - 2] + (amount % 10 ? `-${spell(amount % 10)}` : '');
  return `${spell(Math.floor(amount / 100))} hundred${amount % 100 ? ` and ${spell(amount % 100)}` : ''}`;
}

describe('findPeriods', () => {
  it.each([
    ['en', 'within forty-eight (48) hours', ['48 hours']],
    ['en', 'on 10 (ten) days’ notice', ['10 days']],
    ['en', 'a 30-day window, then five working days', ['30 days', '5 business days']],
    ['en', 'in 72h or 3 calendar months', ['72 hours', '3 months']],
    ['en', 'within a month', ['1 month']],
    ['en', 'at least [21] days', ['21 days']],
    ['en', 'for 1,095 days', ['1095 days']],
    ['en', 'under Section 4 thirty days apply', ['30 days']],
    ['en', 'once a year, during business hours', []],
    ['en', 'within [__] days, without undue delay', []],
    ['en', 'see clause 9. Days are calendar days', []],
    ['en', 'within 0 days', []],
    ['de', 'binnen achtundvierzig Stunden oder drei Werktagen', ['48 hours', '3 business days']],
    ['de', 'innerhalb eines Monats, mit 14-tägiger Frist', ['1 month', '14 days']],
    ['fr', 'sous quatre-vingt-dix (90) jours ou soixante-douze heures', ['90 days', '72 hours']],
    ['fr', 'dans un délai de cinq jours ouvrés', ['5 business days']],
    ['es', 'en cuarenta y ocho horas o veinticinco días hábiles', ['48 hours', '25 business days']],
    ['nl', 'binnen tweeënzeventig uur of tien werkdagen', ['72 hours', '10 business days']],
  ])('reads %s "%s"', (language, text, expected) => {
    expect(findPeriods(text, WORDS[language]).map(formatPeriod)).toEqual(expected);
  });

  const amount = fc.integer({ min: 1, max: 999 });
  const unit = fc.constantFrom('hours', 'days', 'business_days', 'weeks', 'months', 'years');
  const style = fc.constantFrom(
    String,
    spell,
    (n) => `${spell(n)} (${n})`,
    (n) => `${n} (${spell(n).toUpperCase()})`,
  );

  it('reads any amount in any style as one period, and says where it stands', () => {
    fc.assert(
      fc.property(amount, unit, style, (n, inUnit, write) => {
        const phrase = `${write(n)} ${inUnit.replace('_', ' ')}`;
        expect(findPeriods(`Act within ${phrase} of the request.`, en)).toEqual([
          { amount: n, unit: inUnit, conflict: false, start: 11, end: 11 + phrase.length },
        ]);
      }),
      SEEDED,
    );
  });

  it('takes the shorter where words and digits disagree', () => {
    fc.assert(
      fc.property(amount, amount, (spelt, written) => {
        expect(findPeriods(`${spell(spelt)} (${written}) days`, en)).toMatchObject([
          { amount: Math.min(spelt, written), conflict: spelt !== written },
        ]);
      }),
      SEEDED,
    );
  });

  it('gives only positive amounts, whatever the words around a unit', () => {
    const piece = fc.constantFrom(
      '0',
      '7',
      'and',
      'hundred',
      '(',
      ')',
      '-',
      '1.2.3',
      'business',
      'days',
      'a',
      'within',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        expect(findPeriods(pieces.join(' '), en).filter((period) => !(period.amount > 0))).toEqual([]);
      }),
      SEEDED,
    );
  });
});

it('sorts three business days after 72 hours', () => {
  expect(inHours({ amount: 3, unit: 'business_days' })).toBeGreaterThan(inHours({ amount: 72, unit: 'hours' }));
});

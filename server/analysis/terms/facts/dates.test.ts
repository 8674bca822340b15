import { expect, it } from 'vitest';
import { termsOf } from '../test-terms';

it.each([
  ['en', 'Effective date: 2 June 2024 · Last revised: 9 May 2025', '2024-06-02', '2025-05-09'],
  ['en', 'This Agreement is entered into as of January 8, 2023.', '2023-01-08', null],
  ['en', 'This Agreement is dated 8 January 2023.', '2023-01-08', null],
  ['en', 'The parties agree on these terms from 1 July 2022 (the “Effective Date”).', '2022-07-01', null],
  ['en', 'Last updated\n14 February 2024', null, '2024-02-14'],
  ['en', 'Signature: A. Roe\nDate: 3 March 2024\nSignature: B. Doe\nDate: 19 March 2024', '2024-03-19', null],
  ['en', 'This DPA takes effect with the Master Agreement dated 4 April 2021.', null, null],
  ['en', 'The GDPR, effective 25 May 2018, applies.', null, null],
  ['en', 'Vendor may raise its fees effective 1 January 2026.', null, null],
  ['de', 'Dieser Vertrag tritt am 1. März 2024 in Kraft.\nStand: 15. Januar 2024', '2024-03-01', '2024-01-15'],
  ['de', 'Dieser Vertrag tritt am 01.03.2024 in Kraft.\nStand: 15.01.2024', '2024-03-01', '2024-01-15'],
  [
    'fr',
    'Le présent accord prend effet le 1er avril 2023.\nDernière mise à jour : 02/03/2023',
    '2023-04-01',
    '2023-03-02',
  ],
  [
    'es',
    'Este acuerdo entra en vigor el 5 de mayo de 2022.\nÚltima actualización: 01/04/2022',
    '2022-05-05',
    '2022-04-01',
  ],
  ['nl', 'Deze overeenkomst treedt in werking op 1 juni 2021.\nVersie 2.0 van 3 mei 2021', '2021-06-01', '2021-05-03'],
])('%s: %s', (language, text, effective, version) => {
  const { effective_date, version_date } = termsOf(language, text).dpa_info;
  expect([effective_date.date, version_date.date]).toEqual([effective, version]);
});

it('offers both readings of an ambiguous date', () => {
  expect(termsOf('en', 'Effective: 03/04/2024').dpa_info.effective_date).toMatchObject({
    date: null,
    candidates: ['2024-03-04', '2024-04-03'],
    evidence: [{ quote: 'Effective: 03/04/2024' }],
  });
});

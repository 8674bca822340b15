import { expect, it } from 'vitest';
import { termsOf } from '../test-terms';

const named = ({ country, region, follows_main_agreement }) =>
  [country, region, follows_main_agreement && 'main'].filter(Boolean).join('/');

it.each([
  ['en', 'This DPA is governed by Danish law.', 'DNK', ''],
  ['en', 'The laws of the Commonwealth of Virginia govern this Agreement.', 'USA/Virginia', ''],
  [
    'en',
    'This Agreement is subject to the laws of the Federal Republic of Germany. Place of jurisdiction is Munich.',
    'DEU',
    'DEU',
  ],
  ['en', 'Estonian law applies. Disputes go to Harju County Court.', 'EST', 'EST'],
  ['en', '# Governing law\nSweden', 'SWE', ''],
  ['en', 'Term\tValue\nGoverning law\tScotland', 'GBR/Scotland', ''],
  ['en', 'This DPA is governed by Swiss law, and the courts of Dublin shall hear disputes.', 'CHE', 'IRL'],
  ['en', 'This DPA is governed by the laws of Malta, whose courts decide all disputes.', 'MLT', 'MLT'],
  [
    'en',
    'This DPA is governed by, and shall be construed in accordance with, the law in force in Ontario.',
    'CAN/Ontario',
    '',
  ],
  ['en', 'This DPA follows the governing law and venue of the Master Agreement.', 'main', 'main'],
  ['en', 'Without prejudice to Clauses 17 and 18 of the SCCs, this DPA is governed by the laws of Norway.', 'NOR', ''],
  ['en', 'The SCCs are governed by Irish law.', '', ''],
  ['en', 'Vendor is incorporated under the laws of Delaware and has its seat in Boston.', '', ''],
  ['en', 'Processing is governed by the data protection laws of the United Kingdom.', '', ''],
  ['en', 'Transfers of data that is governed by Swiss law need safeguards.', '', ''],
  ['en', 'Terms are interpreted in accordance with EU law on data protection.', '', ''],
  ['en', 'A data subject may complain to the Irish authority or go to court.', '', ''],
  ['de', 'Es gilt das Recht der Bundesrepublik Deutschland. Gerichtsstand ist Wien.', 'DEU', 'AUT'],
  ['de', 'Der Auftragnehmer ist eine Gesellschaft nach deutschem Recht.', '', ''],
  ['fr', 'Le présent accord est soumis au droit belge. Les tribunaux de Bruxelles sont compétents.', 'BEL', 'BEL'],
  ['fr', 'Le Prestataire est une société de droit français.', '', ''],
  ['es', 'Este acuerdo se rige por la ley española. Las partes se someten a los juzgados de Madrid.', 'ESP', 'ESP'],
  ['es', 'El Encargado es una sociedad de derecho español.', '', ''],
  ['nl', 'Op deze overeenkomst is Nederlands recht van toepassing. De rechtbank Utrecht is bevoegd.', 'NLD', 'NLD'],
  ['nl', 'Verwerker is een vennootschap naar Belgisch recht.', '', ''],
])('%s: %s', (language, text, law, courts) => {
  const { governing_law, jurisdiction } = termsOf(language, text).dpa_info;
  expect([governing_law, jurisdiction].map(named)).toEqual([law, courts]);
});

it.each([
  ['The courts of Oslo have exclusive jurisdiction.', true, false],
  ['The parties submit to the non-exclusive jurisdiction of the English courts.', false, false],
  ['Disputes are settled by arbitration seated in Stockholm.', null, true],
])('reads the kind of forum in: %s', (text, exclusive, arbitration) => {
  expect(termsOf('en', text).dpa_info.jurisdiction).toMatchObject({ exclusive, arbitration });
});

it.each([
  'In Clause 17, option 1 applies. The laws of Finland shall govern. Under Clause 18(b), the courts of Spain are chosen.',
  'Clause\tChoice\nClause 17\tFinland\nClause 18\tSpain',
  'In Clause 17 the law is that of Finland; in Clause 18 the forum is Spain.',
])('keeps Clauses 17 and 18 apart from the contract’s own law: %s', (text) => {
  const info = termsOf('en', `${text}\nThis DPA is governed by the laws of New York.`).dpa_info;
  expect([info.scc_governing_law, info.scc_jurisdiction, info.governing_law, info.jurisdiction].map(named)).toEqual([
    'FIN',
    'ESP',
    'USA/New York',
    '',
  ]);
});

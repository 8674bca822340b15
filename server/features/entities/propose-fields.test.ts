import { expect, test } from 'vitest';
import { particularsOf, proposeFields } from './propose-fields';

const COMPANY = { company_name: 'Étoile Retail', company_legal_name: '', company_other_names: 'Star Shops\n' };

function proposed(parties, fileName = 'contract.pdf') {
  const summary = {
    parties: parties.map(([name, role]) => ({ name, role, address: null, evidence: [] })),
    effective_date: { date: null, evidence: [] },
  };
  const { entity_name, user_role } = proposeFields(summary, fileName, COMPANY).fields;
  return [entity_name, user_role];
}

test.each([
  [
    'we instruct',
    [
      ['ETOILE RETAIL S.A.', 'controller'],
      ['Host Ltd', 'processor'],
    ],
    ['Host Ltd', 'Controller'],
  ],
  [
    'we process, under another name',
    [
      ['Buyer Inc.', 'controller'],
      ['Star Shops Limited', 'processor'],
    ],
    ['Buyer Inc.', 'Processor'],
  ],
  [
    'we hire a sub-processor',
    [
      ['Étoile Retail', 'processor'],
      ['Host Ltd', 'sub_processor'],
    ],
    ['Host Ltd', 'Controller'],
  ],
  [
    'we are the sub-processor',
    [
      ['Agency Ltd', 'processor'],
      ['Étoile Retail', 'sub_processor'],
    ],
    ['Agency Ltd', 'Processor'],
  ],
  [
    'standard terms name only the provider',
    [
      [null, 'controller'],
      ['Host Ltd', 'processor'],
    ],
    ['Host Ltd', ''],
  ],
  [
    'a name only resembles ours',
    [
      ['Étoile Retail Services', 'controller'],
      ['Host Ltd', 'processor'],
    ],
    ['Host Ltd', ''],
  ],
])('when %s', (_case, parties, expected) => {
  expect(proposed(parties)).toEqual(expected);
});

test.each([
  ['acme_cloud-DPA-signed.pdf', 'Acme cloud'],
  ['fern-cloud.fr.pdf', 'Fern cloud'],
  ['dpa.docx', 'Dpa'],
  ['.pdf', '.pdf'],
])('with no party named, %s gives the name %s', (fileName, name) => {
  expect(proposed([], fileName)[0]).toBe(name);
});

const introduced = (quote) => ({
  parties: [{ name: 'Fern Holdings Ltd', role: 'processor', address: '1 Quay', evidence: [{ quote }] }],
  effective_date: { date: null, evidence: [] },
});

test.each([
  ['Fern Holdings Ltd, of England and Wales (the "Processor" or "PostBird").', 'postbird-dpa.pdf', 'PostBird'],
  ['Fern Holdings Ltd (“PostBird,” “we” or “us”).', 'postbird.md', 'PostBird'],
  ['Fern Holdings Ltd d/b/a PostBird, a company.', 'postbird.md', 'PostBird'],
  ['Fern Holdings Ltd ("PostBird").', 'scan-0012.pdf', 'Fern Holdings Ltd'],
  ['Fern Holdings Ltd ("Fern").', 'fern.pdf', 'Fern Holdings Ltd'],
  ['Fern Holdings Ltd ("Vendor").', 'vendor-dpa.pdf', 'Fern Holdings Ltd'],
  ['Fern Holdings Ltd and Moss ("Moss").', 'moss.pdf', 'Fern Holdings Ltd'],
])('“%s” in %s is proposed as %s, with the legal name', (quote, fileName, entity_name) => {
  expect(proposeFields(introduced(quote), fileName, COMPANY).fields).toMatchObject({
    entity_name,
    entity_legal_name: 'Fern Holdings Ltd',
  });
});

test('a trading name that a person types keeps the party’s particulars, and a stranger’s name does not', () => {
  const summary = introduced('Fern Holdings Ltd ("PostBird") and Moss ("Moss").');
  expect(particularsOf('Postbird', summary)).toEqual({
    entity_legal_name: 'Fern Holdings Ltd',
    entity_address: '1 Quay',
  });
  expect(particularsOf('Moss', summary)).toEqual({ entity_legal_name: '', entity_address: '' });
});

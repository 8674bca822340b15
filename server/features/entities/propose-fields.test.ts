import { expect, test } from 'vitest';
import { proposeFields } from './propose-fields';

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
  ['dpa.docx', 'Dpa'],
  ['.pdf', '.pdf'],
])('with no party named, %s gives the name %s', (fileName, name) => {
  expect(proposed([], fileName)[0]).toBe(name);
});

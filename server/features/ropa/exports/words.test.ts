import { expect, test } from 'vitest';
import { companyHeader } from './words';

test('the contact of somebody who is not appointed is “None”, and of anybody else stays unanswered', () => {
  const company = { dpo_name: 'n/a', dpo_contact: '', representative_name: 'Agent Ltd', representative_contact: '' };
  expect(Object.fromEntries(companyHeader({ company, records: [], at: '', author: '' }))).toMatchObject({
    'Contact for the data protection officer': 'None',
    'Contact for the representative': '',
  });
});

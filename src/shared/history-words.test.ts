import { expect, test } from 'vitest';
import { historyWords } from './history-words';

const NOTHING = { subject: 'entity', subject_name: null, action: 'updated', field: null, before: null, after: null };

test.each([
  [
    { field: 'user_role', before: '', after: 'Processor' },
    { field: 'Our role', before: 'Role not set', after: 'We process for them' },
  ],
  [
    { field: 'entity_country', after: 'DEU' },
    { field: 'Country', before: undefined, after: 'Germany' },
  ],
  [
    { field: 'effective_date', before: '2024-02-29' },
    { before: 'Feb 29th, 2024', after: undefined },
  ],
  [
    { subject: 'notification', subject_name: 'Q1 $& …', action: 'send_all' },
    { deed: 'began to send the notification “Q1 $& …”' },
  ],
  [{ field: 'active', before: true, after: false }, { deed: 'archived the entity' }],
  [{ field: 'active_dpa', subject_name: 'second.pdf' }, { deed: 'made “second.pdf” the active DPA' }],
  [
    { subject: 'note', action: 'added', after: '2024-13-45' },
    { deed: 'added a note', after: '2024-13-45' },
  ],
])('the change %j reads as %j', (entry, words) => {
  expect(historyWords({ ...NOTHING, ...entry })).toMatchObject(words);
});

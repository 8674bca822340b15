import { expect, test } from 'vitest';
import { hasNoRole, toProcess } from './views';

test('selecting the rows without a role processes no duplicate, and no paper that is not a DPA', () => {
  const ready = { entity_status: 'ready', is_dpa: true, duplicate_of: null, user_role: '', join: null };
  const shown = [ready, { ...ready, is_dpa: false }, { ...ready, duplicate_of: { same: 'bytes' } }];
  expect(toProcess(shown, shown.filter(hasNoRole)).chosen).toEqual([ready]);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { startServer } from '../support/server';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const ADA = /Ada Vos|ada vos|ada@|vos@|555 0100/;
const stored = async (entity_id) =>
  JSON.stringify(await server.sql(`select * from history where entity_id = '${entity_id}'`));

async function entityWithContacts() {
  const owner = await newAccount(server);
  const { entity_id } = await owner.call('/api/entity/new_entity', {
    entity_name: 'Fern Ltd',
    user_role: 'Controller',
  });
  const call = (path, fields = {}) => owner.call(`/api/entity/${path}`, { entity_id, ...fields });
  const lists = ['entity_main', 'entity_dpo'];
  const { contact_id } = await call('contacts/new', {
    name: 'Ada Vos',
    email: 'ada@example.com',
    phone: '555 0100',
    lists,
  });
  await call('ropa/update_entity_ropa', { field_to_update: 'purpose_processing', update_data: 'Hosting' });
  await call('contacts/edit', { contact_id, email: 'vos@example.com' });
  await call('contacts/new', { name: 'Bo Ek', email: 'bo@example.com', lists: ['entity_breach'] });
  return { entity_id, contact_id, call };
}

test('a deleted contact is erased from the history, which keeps who did what and everybody else', async () => {
  const { entity_id, contact_id, call } = await entityWithContacts();
  const deeds = async () =>
    (await call('get_history')).history.map(({ at, actor_name, action }) => [at, actor_name, action]);
  await call('contacts/delete', { contact_id });
  const before = await deeds();
  expect((await call('contacts/get_all_info')).deleted_contacts).toBe(1);
  expect(await stored(entity_id)).toMatch(ADA);

  await call('contacts/erase_deleted');

  expect(await stored(entity_id)).not.toMatch(ADA);
  expect(await stored(entity_id)).toMatch(/Hosting.*bo@example.com|bo@example.com.*Hosting/);
  expect(await deeds()).toEqual([[expect.any(String), expect.any(String), 'contacts_erased'], ...before]);
  expect((await call('contacts/get_all_info')).deleted_contacts).toBe(0);
});

test('deleting an entity erases all of its contacts', async () => {
  const { entity_id, call } = await entityWithContacts();
  await call('delete_entity');
  expect(await stored(entity_id)).toContain('Fern Ltd');
  expect(await stored(entity_id)).not.toMatch(ADA);
  expect(await stored(entity_id)).not.toContain('Bo Ek');
});

test.each([
  `subject_name = 'Somebody else' where subject = 'contact'`,
  `subject_name = null where subject = 'contact'`,
  `value_after = '"other"' where subject = 'contact'`,
  `actor_name = null where subject = 'contact'`,
  `value_after = '"[erased]"' where subject = 'entity'`,
])('the database still refuses to set %s', async (change) => {
  await entityWithContacts();
  await expect(server.sql(`update history set ${change}`)).rejects.toThrow('history cannot be edited');
});

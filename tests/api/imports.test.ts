import { afterAll, beforeAll, expect, test } from 'vitest';
import { formOf, newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { csvFile } from '../support/documents/sheets';
import { startServer } from '../support/server';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const COMMIT = '/api/import/entities/commit';
const HEADER = 'Vendor,Address,Country,Contact,Email,DPO,Product,Cost';
const VENDORS = csvFile(
  HEADER,
  'Fern Ltd,1 Quay,IE,Ada Vos,ada@example.com,dpo@example.com,Mail,10',
  'Moss GmbH,Weg 1,DE,,,,Chat,20',
);

async function importer() {
  const owner = await newAccount(server);
  const entities = async () => (await owner.call('/api/entity/get_all', { sortBy: 'a-z' })).entities;
  return {
    ...owner,
    entities,
    commit: async (file, choices = {}) => (await owner.call(COMMIT, formOf(choices, file, 'file'))).counts,
    preview: (file) => owner.call('/api/import/entities/preview', formOf({}, file, 'file')),
    add: async (fields) => (await owner.call('/api/entity/new_entity', fields)).entity_id,
    details: (entity_id) => owner.call('/api/entity/contacts/get_all_info', { entity_id }),
    async exported() {
      const { file_name, content_base64 } = await owner.call('/api/entity/export_excel');
      return { name: file_name, content: Buffer.from(content_base64, 'base64') };
    },
  };
}

test('a shorter name updates an entity only once a person has said that it is the same', async () => {
  const user = await importer();
  const entity_id = await user.add({ entity_name: 'Fern Cloud Ltd' });
  const file = csvFile(
    'Company,Contact,Email,Function',
    'Fern,Ada Vos,ada@example.com,Counsel',
    'Fer,Bo Ek,bo@example.com,',
  );

  expect(await user.preview(file)).toMatchObject({
    counts: { created: 2 },
    questions: [{ choice: 'like_rows', row: 2, text: 'Is “Fern”, in row 2, the entity “Fern Cloud Ltd”?' }],
    warnings: [{ row: 2, message: '“Fern” becomes a new entity, beside “Fern Cloud Ltd”.' }],
  });
  expect(await user.commit(file, { like_rows: '2=same,3=same' })).toEqual({ created: 1, updated: 1, unchanged: 0 });
  expect((await user.details(entity_id)).contacts).toMatchObject([{ name: 'Ada Vos', job_title: 'Counsel' }]);
});

test('a preview saves nothing, and a commit saves entities, contacts, lists and notes', async () => {
  const user = await importer();
  expect((await user.preview(VENDORS)).counts).toEqual({ created: 2, updated: 0, unchanged: 0 });
  expect(await user.entities()).toEqual([]);

  await user.commit(VENDORS);
  const [fern] = await user.entities();
  expect(fern).toMatchObject({ entity_name: 'Fern Ltd', entity_country: 'IRL', user_role: 'Controller' });
  const { contacts, contact_lists, notes } = await user.details(fern.entity_id);
  const members = contact_lists.flatMap((list) =>
    list.contacts.map((id) => [list.contact_list_id, contacts.find(({ contact_id }) => contact_id === id).email]),
  );
  expect(members).toEqual([
    ['entity_main', 'ada@example.com'],
    ['entity_dpo', 'dpo@example.com'],
  ]);
  expect(notes).toMatchObject([{ note: 'Imported details\nProduct: Mail\nCost: 10' }]);
});

test('importing again updates, duplicates nothing, and a blank erases nothing', async () => {
  const user = await importer();
  const twice = await Promise.all([user.commit(VENDORS), user.commit(VENDORS)]);
  expect(twice.map(({ created, unchanged }) => [created, unchanged])).toEqual(
    expect.arrayContaining([
      [2, 0],
      [0, 2],
    ]),
  );

  const [{ entity_id }] = await user.entities();
  const [{ note_id, note }] = (await user.details(entity_id)).notes;
  await user.call('/api/entity/note/edit', {
    entity_id,
    action: 'update',
    note_id,
    note_text: `${note}\nAsk about May.`,
  });
  await user.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'user_role', update_data: 'Both' });

  const later = csvFile(HEADER.toUpperCase(), 'FERN LIMITED,2 Quay,,Ada Vos,vos@example.com,DPO@example.com,n/a,12');
  expect((await user.preview(later)).rows).toMatchObject([
    { outcome: 'updated', replaces: [{ field: 'entity_address', value: '1 Quay' }] },
  ]);
  expect(await user.commit(later)).toEqual({ created: 0, updated: 1, unchanged: 0 });
  expect(await user.entities()).toMatchObject([
    { entity_name: 'Fern Ltd', entity_address: '2 Quay', entity_country: 'IRL', user_role: 'Both' },
    { entity_name: 'Moss GmbH' },
  ]);
  const { contacts, notes } = await user.details(entity_id);
  expect(contacts.map(({ email }) => email).sort()).toEqual(['dpo@example.com', 'vos@example.com']);
  expect(notes).toMatchObject([{ note: 'Imported details\nProduct: Mail\nCOST: 12\nAsk about May.' }]);
  const { history } = await user.call('/api/entity/get_history', { entity_id });
  expect(history).toContainEqual(expect.objectContaining({ before: '1 Quay', reason: 'Imported from vendors.csv' }));
});

test('a name without its legal form finds the entity, but another form or a namesake does not', async () => {
  const user = await importer();
  for (const entity_name of ['Fern Ltd', 'Moss Inc', 'Reed', 'Reed']) await user.add({ entity_name });
  const { rows, errors } = await user.preview(csvFile('Name,Country', 'Fern,IE', 'Moss GmbH,DE', 'Reed,FR'));
  expect(rows.map(({ outcome }) => outcome)).toEqual(['updated', 'created']);
  expect(errors).toMatchObject([{ row: 4, message: expect.stringContaining('2 entities are called “Reed”') }]);
});

test('an open question or a bad row stops the whole import', async () => {
  const user = await importer();
  const file = csvFile('Name,Start date', 'Fern,03/04/2024', ',05/06/2024');
  const refusal = async (choices) => (await user.send(COMMIT, formOf(choices, file, 'file'))).body;
  expect(await refusal({})).toMatchObject({ code: 'question', field: 'date_order' });
  expect(await refusal({ date_order: 'day-first' })).toMatchObject({ code: 'row_errors' });
  expect(await user.entities()).toEqual([]);
  await user.commit(file, { date_order: 'day-first', skip_errors: true });
  expect(await user.entities()).toMatchObject([{ effective_date: '2024-04-03' }]);
});

test('a file that cannot be read is refused with its cause', async () => {
  const user = await importer();
  const reply = await user.send(COMMIT, formOf({}, { name: 'list.xlsx', content: 'PK\x03\x04 cut short' }, 'file'));
  expect(reply).toMatchObject({ status: 400, body: { code: 'corrupt', error: expect.stringContaining('damaged') } });
});

test('the list’s export imports unchanged, here and into another account', async () => {
  const [user, other] = [await importer(), await importer()];
  const fields = [
    {
      entity_name: '=Fern & Co',
      entity_legal_name: 'Fern LLC',
      entity_address: '1 Main St\nAustin',
      entity_phone_number: '+1 512 555 0100',
    },
    {
      entity_name: 'Moss',
      user_role: 'Processor',
      entity_country: 'USA',
      entity_region: 'Georgia',
      effective_date: '2024-03-04',
    },
    { entity_name: 'Moss GmbH', user_role: 'Both', entity_country: 'EU', is_independent_controller: true },
    { entity_name: 'Total', is_sub_processor: true, entity_country: 'GEO' },
    { entity_name: 'Vendor', user_role: 'Controller', is_sub_processor: true },
  ];
  for (const entity of fields) await user.add(entity);
  await other.commit(await user.exported());
  const fieldsOf = async ({ entities }) =>
    (await entities()).map(({ entity_id: _id, date_added: _added, ...rest }) => rest);
  expect(await fieldsOf(other)).toEqual(await fieldsOf(user));

  await user.addEntity(dpaText());
  await user.add({ entity_name: 'Moss', entity_address: 'Weg  1\n\nBonn' });
  const file = await user.exported();
  expect(await user.preview(file)).toMatchObject({ errors: [], questions: [] });
  expect(await user.commit(file)).toEqual({ created: 0, updated: 0, unchanged: 7 });
});

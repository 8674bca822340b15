import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readWorkbook } from '#server/reading/sheets/read-workbook';
import { dpaWithAnnexes } from '../support/annexes';
import { newAccount, until } from '../support/client';
import { dpaText } from '../support/contracts';
import { startModelStandIn } from '../support/model-stand-in';
import { startServer } from '../support/server';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

async function entityWith(file = dpaWithAnnexes(), role = 'Controller') {
  const user = await newAccount(server);
  const { entity_id } = file
    ? await user.addEntity(file)
    : await user.call('/api/entity/new_entity', { entity_name: 'Acme' });
  const send = (call, input = {}) => user.send(`/api/entity/ropa/${call}`, { entity_id, ...input });
  const call = (name, input = {}) => user.call(`/api/entity/ropa/${name}`, { entity_id, ...input });
  const read = (input?) => call('get_entity_ropa', input);
  const set = (field_to_update, update_data, more = {}) =>
    call('update_entity_ropa', { field_to_update, update_data, ...more });
  const drafted = () => until(read, (ropa) => !ropa.ropa_ai_processing);
  const generate = (input?) => call('create_entity_ropa_with_gen_ai', input).then(drafted);
  await set('user_role', role);
  return { user, entity_id, send, call, read, set, drafted, generate };
}

const flagsOf = ({ flags }) => flags.map(({ flag }) => flag);

describe('with the built-in engine', () => {
  test('each field is drafted with its source, or stays empty', async () => {
    const { read, generate, call } = await entityWith();
    expect(await read()).toMatchObject({ records: [], data_subjects: '', flags: [{ flag: 'no_record' }] });
    const ropa = await generate();
    expect(ropa).toMatchObject({
      user_role: 'Controller',
      entity_name: 'Example Hosting GmbH',
      purpose_processing: 'Planning deliveries\nTelling buyers when a parcel will arrive',
      categories_of_processing: 'Hosting and sending text messages',
      data_subjects: 'Customers\nCouriers',
      personal_data_processed: 'Names\nPostal addresses\nPhone numbers',
      recipients: 'Example Hosting GmbH\nStonerack GmbH\nTextfinch Inc.',
      countries: 'United States',
      safeguards: 'EU SCCs of 2021, module 2',
      toms: 'These measures include encryption at rest, multi-factor authentication and daily backups',
      retention_schedule: '',
    });
    const [{ sources, transfers }] = ropa.records;
    expect(Object.keys(sources)).toHaveLength(8);
    expect(sources.countries).toMatchObject({
      engine: 'built-in',
      evidence: [{ quote: 'Textfinch Inc.\tText messages\tUnited States', page: 1 }],
    });
    expect(transfers).toMatchObject([{ destination: 'USA', tool: 'scc_module_2' }]);
    expect(flagsOf(ropa)).toEqual(['incomplete', 'not_confirmed']);

    const file = await call('get_entity_ropa_file');
    expect(JSON.stringify(readWorkbook(Buffer.from(file.content_base64, 'base64')))).toContain('Customers\\nCouriers');
  });

  test('the processor’s address is a destination for its customer, and not for itself', async () => {
    const between =
      'This Data Processing Agreement is made between Example Retail Ltd (the "Controller") and Example Hosting Inc., with offices at 12 Harbour Street, Toronto, Canada (the "Processor").';
    const { generate, set } = await entityWith(dpaText({ parties: ['Data Processing Agreement', between] }));
    expect(await generate()).toMatchObject({ countries: 'Canada', recipients: 'Example Hosting Inc.' });
    await set('user_role', 'Processor');
    expect(await generate()).toMatchObject({
      countries: '',
      recipients: '',
      data_subjects: expect.stringContaining('employees'),
    });
  });

  test('a new DPA replaces what was drafted, keeps what was typed, and needs confirming again', async () => {
    const { user, entity_id, generate, set, call, read } = await entityWith();
    await generate();
    await set('purpose_processing', 'Deliveries');
    await call('confirm_entity_ropa');
    expect((await generate()).records[0].confirmed_by).not.toBeNull();

    const upload_que_id = await user.upload(dpaText());
    await user.readUpload(upload_que_id);
    await user.call('/api/upload_que/functions', {
      upload_que_id,
      function: 'process',
      join_entity_id: entity_id,
      set_as_active_dpa: true,
    });
    expect(flagsOf(await read())).toContain('outdated');
    const ropa = await generate();
    expect(ropa).toMatchObject({
      purpose_processing: 'Deliveries',
      data_subjects: 'The customers and employees of the Controller',
      countries: '',
    });
    expect(Object.keys(ropa.records[0].sources).toSorted()).toEqual([
      'data_subjects',
      'personal_data_processed',
      'recipients',
      'toms',
    ]);
    expect(flagsOf(ropa)).toEqual(['incomplete', 'not_confirmed']);
  });

  test('Both gives two records, and a DPA fills the one that it describes', async () => {
    const { generate, set, read, send } = await entityWith(dpaWithAnnexes(), 'Both');
    expect((await generate()).records.map(({ user_role }) => user_role)).toEqual(['Controller']);
    await set('categories_of_processing', 'Printing', { side: 'Processor' });
    expect(await read({ side: 'Processor' })).toMatchObject({
      categories_of_processing: 'Printing',
      data_subjects: '',
      records: [{}, {}],
    });

    await set('user_role', 'Controller');
    expect(await read()).toMatchObject({ records: [{ user_role: 'Controller' }] });
    expect(flagsOf(await read())).toContain('set_aside');
    expect(
      (await send('update_entity_ropa', { side: 'Processor', field_to_update: 'toms', update_data: 'Locks' })).status,
    ).toBe(409);
    await set('user_role', 'Processor');
    expect((await read()).categories_of_processing).toBe('Printing');
  });

  test('without a DPA it is filled in by a person, and follows the contact lists until it is reworded', async () => {
    const { user, entity_id, send, set, read, call } = await entityWith(null);
    expect(await send('create_entity_ropa_with_gen_ai')).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('no DPA') },
    });
    await call('create_entity_ropa');
    const { contact_id } = await user.call('/api/entity/contacts/new', {
      entity_id,
      name: 'Privacy desk',
      email: 'dpo@example.com',
    });
    await set('dpo_list', [contact_id]);
    await set('eu_rep_list', [contact_id]);
    await set('representative_contact', 'By post only');
    await user.call('/api/entity/contacts/edit', { entity_id, contact_id, email: 'desk@example.com' });
    await user.call('/api/entity/update_entity_info', {
      entity_id,
      field_to_update: 'entity_name',
      update_data: 'Acme Two',
    });
    expect(await read()).toMatchObject({
      entity_name: 'Acme Two',
      dpo_list: [{ contact_id, name: 'Privacy desk' }],
      eu_rep_list: [{ contact_id }],
      dpo_name: 'Privacy desk',
      dpo_contact: 'desk@example.com',
      representative_contact: 'By post only',
    });
    await set('dpo_list', []);
    expect(await read()).toMatchObject({ dpo_list: [], dpo_name: '' });
    await call('delete_entity_ropa');
    expect((await read()).records).toEqual([]);
  });

  test('a colleague’s words are neither overwritten nor vouched for unseen', async () => {
    const { set, send } = await entityWith(null);
    await set('toms', 'Locks');
    const stale = await send('update_entity_ropa', { field_to_update: 'toms', update_data: 'Keys', previous_data: '' });
    expect(stale).toMatchObject({ status: 409, body: { code: 'conflict' } });
    expect((await send('confirm_entity_ropa', { previous_data: { toms: '' } })).status).toBe(409);
    expect((await send('confirm_entity_ropa', { previous_data: { toms: 'Locks' } })).status).toBe(200);
  });

  test('what a person has typed or confirmed is suggested in assessments', async () => {
    const { user, entity_id, generate, set, call } = await entityWith();
    const { dpia_id } = await user.call('/api/dpia/new_dpia', {
      dpia_name: 'Parcels',
      dpia_type: 'dpia_controller_processor',
      entity_id,
    });
    const suggest = async (item_id) =>
      (await user.call('/api/dpia/get_question_ai_suggestion', { dpia_id, item_id, object_key: '' })).suggestion;
    await generate();
    expect(await suggest('purposes')).toBeNull();
    await set('data_subjects', 'Job applicants\nPatients');
    expect(await suggest('data_subjects')).toMatchObject({
      answer: ['applicants', 'patients'],
      sources: [{ kind: 'ropa', record_id: entity_id, quote: 'Job applicants\nPatients' }],
    });
    await call('confirm_entity_ropa');
    expect((await suggest('purposes')).answer).toMatchObject([
      { label: 'Planning deliveries' },
      { label: expect.stringMatching(/^Telling/) },
    ]);
    expect(await suggest('data_categories')).toMatchObject({
      answer: [{ pick: 'contact' }],
      sources: [{ kind: 'ropa' }],
    });
  });
});

describe('with a model', () => {
  let model;
  let entities;
  beforeAll(async () => {
    entities = [await entityWith(), await entityWith(), await entityWith()];
    model = await startModelStandIn('openai-compatible');
    await server.kill();
    await server.restart(model.settings);
  });
  afterAll(() => model.stop());

  test('only the claims that the contract bears out are kept', async () => {
    const people = 'Categories of data subjects ☒ Customers ☐ Patients ☒ Couriers';
    const claims = [
      ['data_subjects', 'couriers', people],
      ['countries', 'United States', 'Textfinch Inc. Text messages United States'],
      ['data_subjects', 'Patients', people],
      ['data_subjects', 'Drivers', people],
      ['toms', 'armed guards', 'The site has armed guards.'],
      ['retention_schedule', 'the period', 'Retention period [insert the period]'],
    ].map(([field, entry, quote]) => ({ field, entry, quote }));
    model.replyWith({ answer: { claims } });
    const { records, ...fields } = await entities[0].generate();
    expect(fields).toMatchObject({
      data_subjects: 'Couriers',
      countries: 'United States',
      toms: expect.stringMatching(/^These measures/),
      retention_schedule: '',
    });
    expect(records[0].sources).toMatchObject({
      data_subjects: { engine: 'local-model' },
      toms: { engine: 'built-in' },
    });
    expect(records[0].draft.notice).toContain('4 of the language model’s 6 claims');
    expect(model.requests[0].instructions).not.toContain('Couriers');
  });

  test('if it fails, the built-in engine drafts, and the record says so', async () => {
    model.replyWith({ error: 'key' });
    const { data_subjects, records } = await entities[1].generate();
    expect(data_subjects).toBe('Customers\nCouriers');
    expect(records[0].draft).toMatchObject({ status: 'done', notice: expect.stringContaining('built-in engine') });
  });

  test('what is typed or cleared during the job stays so, even across a crash', async () => {
    const { call, read, set, send, generate, drafted } = entities[2];
    model.replyWith({ answer: { claims: [] } });
    await generate();
    await set('toms', '');
    model.replyWith('hang');
    await call('create_entity_ropa_with_gen_ai');
    await until(async () => model.requests.length, Boolean);
    expect((await read()).ropa_ai_processing).toBe(true);
    expect((await send('confirm_entity_ropa')).status).toBe(409);
    await set('data_subjects', 'Our buyers', { previous_data: '' });
    await set('recipients', '');

    model.replyWith({ answer: { claims: [] } });
    await server.kill();
    await server.restart(model.settings);
    expect(await drafted()).toMatchObject({
      data_subjects: 'Our buyers',
      recipients: '',
      toms: expect.stringContaining('encryption'),
    });
  }, 90_000);
});

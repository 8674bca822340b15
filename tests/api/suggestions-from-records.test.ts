import { afterAll, beforeAll, expect, test } from 'vitest';
import { realisticAssessment } from '../support/answers/complete';
import { newAccount } from '../support/client';
import { startServer } from '../support/server';
import { assess, newEntity } from '../support/suggestions';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

test('an earlier answer is offered for the same vendor, company or activity, and for no other', async () => {
  const user = await newAccount(server);
  const [hosting, mail] = [await newEntity(user, 'Example Hosting'), await newEntity(user, 'Example Mail')];
  const first = await assess(user, [hosting]);
  await first.answer('activity_name', 'Web shop');
  await first.answer('regime', 'both');
  await first.answer('scale', 'About 900 buyers');
  await first.answer('vendor_locations', ['DEU'], hosting);

  const [same, other] = [await assess(user, [hosting]), await assess(user, [mail])];
  await same.answer('activity_name', 'Payroll');
  await other.answer('activity_name', 'web shop');
  expect(await same.suggest('vendor_locations')).toMatchObject({
    answer: ['DEU'],
    sources: [{ kind: 'assessment', record_id: first.dpia_id, quote: 'Germany' }],
  });
  expect(await other.suggest('vendor_locations')).toBeNull();
  expect((await same.suggest('regime')).answer).toBe('both');
  expect(await same.suggest('scale')).toBeNull();
  expect((await other.suggest('scale')).answer).toBe('About 900 buyers');

  const stranger = await newAccount(server, 'Another Company');
  expect(await (await assess(stranger, [], 'lia_assessment')).suggest('regime')).toBeNull();
});

test('the company’s details and the chosen entity answer', async () => {
  const user = await newAccount(server);
  const update_data = { company_address: '1 Quay Street\nCork, Ireland', dpo_contact: 'dpo@example.com' };
  await user.call('/api/account/company_info_update', { update_data });
  const ours = await assess(user, [], 'dpia_processor_only');
  expect(await ours.suggest('regime')).toMatchObject({ answer: 'eu', sources: [{ kind: 'company' }] });
  expect(await ours.suggest('privacy_contact'), 'while it is locked').toBeNull();
  await ours.answer('purposes', [{ id: 'a', label: 'Hosting' }]);
  await ours.answer('data_categories', [{ id: 'a', label: 'Names' }]);
  await ours.answer('risks', []);
  expect((await ours.suggest('privacy_contact')).answer).toContain('dpo@example.com');

  const id = await newEntity(user, 'Example Mail');
  const transfer = await assess(user, [id], 'tra_assessment');
  expect((await transfer.suggest('transfers')).answer).toEqual([{ id, label: 'Example Mail' }]);
});

test('an assessment does not ask again for what it has been told', async () => {
  const user = await newAccount(server);
  const vendor = await newEntity(user, 'Example Hosting');
  const dpia = await assess(user, [vendor]);
  expect((await dpia.suggest('activity_name')).answer).toBe('Orders');
  await dpia.answer('regime', 'eu');
  await dpia.answer('vendor_locations', ['IRL'], vendor);
  expect(await dpia.suggest('destinations')).toBeNull();
  await dpia.answer('vendor_locations', ['IRL', 'IND'], vendor);
  expect((await dpia.suggest('destinations')).answer).toEqual(['IND']);

  await dpia.answer('activity_name', 'Web shop');
  const transfer = await assess(user, [vendor], 'tra_assessment');
  expect((await transfer.suggest('activity_name')).answer).toBe('Web shop');
  const unrelated = await assess(user, [await newEntity(user, 'Example Mail')], 'tra_assessment');
  expect(await unrelated.suggest('activity_name')).toBeNull();
});

test('the register answers for the activity of the same name, and never for its vendor', async () => {
  const user = await newAccount(server);
  const { cropa_id } = await user.call('/api/ropa/new_custom_ropa_entry', {
    activity_name: 'Sick pay',
    user_role: 'Controller',
    activity_owner: 'The Head of People',
    purpose_processing: 'Paying staff who are ill',
    lawful_basis: 'Legal obligation, Art. 6(1)(c)',
    personal_data_processed: 'Names\nHealth data',
    article_9_condition: 'Art. 9 (2) (b)',
    toms: 'Encryption at rest',
  });
  const dpia = await assess(user, [await newEntity(user, 'Example Payroll')]);
  await dpia.answer('activity_name', 'Holiday pay');
  expect(await dpia.suggest('activity_owner')).toBeNull();
  await dpia.answer('activity_name', 'sick pay');
  expect(await dpia.suggest('activity_owner')).toMatchObject({
    answer: 'The Head of People',
    sources: [{ kind: 'custom_ropa', record_id: cropa_id }],
  });
  for (const question of ['purposes', 'data_categories', 'special_categories'])
    await dpia.answer(question, (await dpia.suggest(question)).answer);
  const [purpose] = (await dpia.answer('purposes', [{ id: 'pay', label: 'Paying staff' }])).answer.answer;
  expect((await dpia.suggest('special_condition')).answer).toEqual(['employment']);
  expect((await dpia.suggest('lawful_basis', purpose.id)).answer).toBe('legal_obligation');
  expect((await dpia.suggest('own_security')).answer).toEqual(['encryption_at_rest']);
  expect(await dpia.suggest('vendor_security')).toBeNull();

  const update_data = 'Legal obligation\nConsent';
  await user.call('/api/ropa/update_custom_ropa_entry', { cropa_id, field_to_update: 'lawful_basis', update_data });
  expect(await dpia.suggest('lawful_basis', purpose.id)).toBeNull();
});

test('a vendor’s record names the importer of its transfer, and the countries where nothing else does', async () => {
  const user = await newAccount(server);
  const entity_id = await newEntity(user, 'Example Hosting');
  const set = (field_to_update, update_data) =>
    user.call('/api/entity/ropa/update_entity_ropa', { entity_id, field_to_update, update_data });
  await set('user_role', 'Controller');
  const { ropa_id } = await user.call('/api/entity/ropa/create_entity_ropa', { entity_id });
  await set('countries', 'United States');
  expect(await (await assess(user, [entity_id])).suggest('vendor_locations')).toMatchObject({
    answer: ['USA'],
    notice: expect.stringContaining('only countries abroad'),
  });

  async function importerIn(destination) {
    const { transfer_id } = await user.call('/api/ropa/new_transfer', { ropa_id, transfer: { destination } });
    const { answers } = await user.call(
      '/api/dpia/get_all_answers',
      await user.call('/api/ropa/assess_transfer', { transfer_id }),
    );
    return answers.transfers.answer[0].label;
  }
  expect(await importerIn('USA')).toBe('Example Hosting');
  await set('recipients', 'Example Hosting\nExample Support');
  expect(await importerIn('PHL')).toBe('Example Hosting’s recipient in the Philippines');

  const begun = await assess(user, [entity_id], 'tra_assessment');
  await begun.answer('transfers', [{ id: 'a', label: 'Example Support' }]);
  await begun.answer('importer_country', ['IND'], 'a');
  expect(await importerIn('MEX')).toContain('in Mexico');
  expect(await importerIn('IND'), 'the one that was begun').toBe('Example Support');
  expect(await importerIn('IND'), 'which no second transfer shares').toContain('in India');
});

test('an importer under its legal name is still the vendor whose record answers', async () => {
  const user = await newAccount(server);
  const entity_id = await newEntity(user, 'Postbird');
  await user.call('/api/entity/update_entity_info', {
    entity_id,
    field_to_update: 'entity_legal_name',
    update_data: 'Fern Ltd',
  });
  const set = (field_to_update, update_data) =>
    user.call('/api/entity/ropa/update_entity_ropa', { entity_id, field_to_update, update_data });
  await set('user_role', 'Controller');
  await user.call('/api/entity/ropa/create_entity_ropa', { entity_id });
  await set('purpose_processing', 'Sending newsletters');
  const transfer = await assess(user, [entity_id], 'tra_assessment');
  await transfer.answer('transfers', [{ id: 'a', label: 'Fern Ltd' }]);
  expect((await transfer.suggest('purposes')).answer).toMatchObject([{ label: 'Sending newsletters' }]);
});

test('a transfer assessment lends its study of a country to the next, and its outcome to its vendor’s DPIA', async () => {
  const user = await newAccount(server);
  const { dpia_id } = await realisticAssessment(user, 'tra_assessment');
  const { answers } = await user.call('/api/dpia/get_all_answers', { dpia_id });
  const importer = answers.transfers.answer.find(({ id }) => answers[`access_laws:${id}`]);
  const countries = answers[`importer_country:${importer.id}`].answer;

  const next = await assess(user, [], 'tra_assessment');
  await next.answer('transfers', [{ id: 'a', label: 'Example Mail' }]);
  await next.answer('importer_country', countries, 'a');
  await next.answer('transfer_basis', 'safeguards', 'a');
  expect((await next.suggest('access_laws', 'a')).answer).toBe(answers[`access_laws:${importer.id}`].answer);
  expect(await next.suggest('tool_effective', 'a')).toBeNull();
  await next.answer('importer_country', ['MNG'], 'a');
  expect(await next.suggest('access_laws', 'a')).toBeNull();

  async function outcomeFor(vendor) {
    const dpia = await assess(user, [await newEntity(user, vendor)]);
    await dpia.answer('destinations', countries);
    await dpia.answer('transfer_basis', 'safeguards', countries[0]);
    return (await dpia.suggest('transfer_assessed', countries[0]))?.answer;
  }
  expect([await outcomeFor(importer.label), await outcomeFor('Example Mail')]).toEqual(['passed', undefined]);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { formOf, newAccount } from '../support/client';
import { dpaPdf, dpaText } from '../support/contracts';
import { startServer } from '../support/server';

let server, owner;

const info = (entity_id) => owner.call('/api/entity/get_entity_info', { entity_id });
const addVersion = async (fields, file) =>
  (await owner.call('/api/entity/upload_updated_dpa', formOf(fields, file))).dpa_id;

async function latestChanges(entity_id) {
  const [after, before] = (await owner.call('/api/entity/get_dpa_runs', { entity_id })).runs;
  return (
    await owner.call('/api/entity/compare_dpa_runs', { before_id: before.analysis_id, after_id: after.analysis_id })
  ).differences;
}

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test('a re-run on some pages replaces the findings, and the comparison shows what went', async () => {
  const { entity_id, dpa_id } = await owner.addEntity(await dpaPdf());
  await owner.call('/api/entity/update_re_run', {
    entity_id,
    dpa_id,
    use_all_pages: false,
    start_page: '1',
    end_page: '3',
  });

  expect((await owner.analysis(entity_id)).clauses['3rd_party_audits'].status).toBe('missing');
  expect((await info(entity_id)).dpas).toMatchObject([
    { use_all_pages: false, start_page: 1, end_page: 3, dpa_update_re_run: false },
  ]);
  expect(
    (await latestChanges(entity_id)).map(({ finding, before, after }) => [finding, before.answer, after.answer]),
  ).toEqual([
    ['3rd_party_audits', 'Met', 'Missing'],
    ['governing_law', 'Ireland', 'Not found'],
  ]);
});

test('of two re-runs in quick succession, the later one stands', async () => {
  const { entity_id } = await owner.addEntity(await dpaPdf());
  await owner.call('/api/entity/update_re_run', { entity_id, start_page: 1, end_page: 2 });
  await owner.call('/api/entity/update_re_run', { entity_id, use_all_pages: true });
  expect((await owner.analysis(entity_id)).clauses['3rd_party_audits'].status).toBe('met');
});

test('pasted text is analysed in place of the file, until the file is run again', async () => {
  const { entity_id, dpa_id } = await owner.addEntity(await dpaPdf());
  await owner.call('/api/entity/upload_specified_dpa_text', {
    entity_id,
    dpa_id,
    text_specified_dpa_text: dpaText({ deletion: [] }).content,
  });
  const { clauses, text_id } = await owner.analysis(entity_id);

  expect(clauses.deletion_of_data.status).toBe('missing');
  expect((await info(entity_id)).dpas[0].specified_dpa_text).toBe(true);
  expect((await owner.call('/api/get_dpa_text', { dpa_id, text_id })).text).not.toContain('End of the service');
  expect((await owner.call('/api/get_dpa_text', { dpa_id })).format).toBe('pdf');

  await owner.call('/api/entity/update_re_run', { entity_id, dpa_id, use_all_pages: true });
  expect((await owner.analysis(entity_id)).clauses.deletion_of_data.status).toBe('met');
});

test('an updated DPA takes over, differs only where its words do, and can be switched back', async () => {
  const { entity_id, dpa_id: first } = await owner.addEntity(await dpaPdf());
  const slower = dpaText();
  const second = await addVersion(
    { entity_id },
    { ...slower, content: slower.content.replace('48 hours', '96 hours') },
  );
  await owner.analysis(entity_id, second);

  expect((await info(entity_id)).active_dpa).toBe(second);
  expect(await latestChanges(entity_id)).toMatchObject([
    { finding: 'security_incidents', before: { answer: 'Met' }, after: { answer: 'Partial' } },
    {
      finding: 'includes_breach_notification_time_period',
      before: { answer: '48 hours' },
      after: { answer: '96 hours' },
    },
  ]);

  await owner.call('/api/entity/update_dpa_info', {
    entity_id,
    dpa_id: first,
    field_to_update: 'set_as_active_dpa',
    update_data: true,
  });
  expect((await owner.analysis(entity_id)).dpa_id).toBe(first);
});

test.each([
  ['cannot be read', {}, { name: 'bad.pdf', content: '%PDF-1.7' }],
  ['is not meant to be active', { set_as_active_dpa: false }, dpaText()],
])('an updated DPA that %s replaces nothing', async (_why, fields, file) => {
  const { entity_id, dpa_id } = await owner.addEntity(dpaText());
  await owner.analysis(entity_id, await addVersion({ entity_id, ...fields }, file));
  expect(await owner.analysis(entity_id)).toMatchObject({ dpa_id, status: 'done' });
});

test('a version that could not be read is shown as failed, and cannot be made active', async () => {
  const { entity_id } = await owner.addEntity(dpaText());
  const dpa_id = await addVersion({ entity_id }, { name: 'bad.pdf', content: '%PDF-1.7' });
  await owner.analysis(entity_id, dpa_id);

  expect((await info(entity_id)).dpas.map(({ failed }) => failed)).toEqual([true, false]);
  expect(
    (await owner.send('/api/entity/update_dpa_info', { entity_id, dpa_id, field_to_update: 'set_as_active_dpa' }))
      .status,
  ).toBe(409);
});

test('the entity’s date follows its active DPA, until a person gives it another', async () => {
  const { entity_id, dpa_id } = await owner.addEntity(dpaText());
  const date = async () => (await info(entity_id)).effective_date;
  const activateFirst = () =>
    owner.call('/api/entity/update_dpa_info', { entity_id, dpa_id, field_to_update: 'set_as_active_dpa' });
  const later = { name: 'later.md', content: dpaText().content.replace('March 2025', 'March 2026') };

  await owner.analysis(entity_id, await addVersion({ entity_id }, later));
  expect(await date()).toBe('2026-03-03');
  await activateFirst();
  expect(await date()).toBe('2025-03-03');

  await owner.call('/api/entity/update_entity_info', {
    entity_id,
    field_to_update: 'effective_date',
    update_data: '2020-01-01',
  });
  await owner.call('/api/entity/correct_finding', {
    entity_id,
    reason: 'None stated',
    correction: { kind: 'date', finding: 'effective_date', date: null },
  });
  await owner.call('/api/entity/remove_correction', { entity_id, finding: 'effective_date' });
  await owner.analysis(entity_id, await addVersion({ entity_id }, later));
  expect(await date()).toBe('2020-01-01');
});

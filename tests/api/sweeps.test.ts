import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { calls } from '#contract/calls';
import { USER_TYPES } from '#contract/rules/permissions';
import { formOf, newAccount, send, until } from '../support/client';
import { dpaText } from '../support/contracts';
import { fill, sampleInputs, slotsIn } from '../support/samples';
import { seed } from '../support/seed';
import { startServer } from '../support/server';

const posts = Object.entries(calls).filter(([, call]) => call.method !== 'GET');
const guarded = posts.filter(([, call]) => call.access !== 'public');
const JSON_TYPE = { 'content-type': 'application/json' };
const AN_ERROR = { status: 'error', error: expect.stringMatching(/\w+ \w+/) };

let server, users, stranger, ours, theirs;

const bodyFor = (call, input) => (call.file ? formOf(input, dpaText(), call.file) : input);
const own = (sample, ids = ours) =>
  fill(sample, ({ kind }) => ids[kind] ?? expect.unreachable(`Seed a record of the kind "${kind}".`));

const WORK_UNDER_WAY = `
  select id from dpas where status = 'processing'
  union select record_id from ropa_drafts where status = 'processing'
  union select id from resources where status = 'reading'
  union select id from assessments where creating_document = 1
  union select id from notification_emails where state in ('queued', 'sending')`;

async function rowsOfOurAccount() {
  await until(
    () => server.sql(WORK_UNDER_WAY),
    (rows) => rows.length === 0,
  );
  const [{ account_id }] = await server.sql(`select account_id from users where id = '${users.owner.session.user_id}'`);
  const tables = await server.tablesWith('account_id');
  const rows = [];
  for (const table of tables) rows.push(await server.sql(`select * from ${table} where account_id = '${account_id}'`));
  // PostgreSQL gives rows in no fixed order.
  return rows.map((ofTable) => ofTable.map((row) => JSON.stringify(row)).toSorted());
}

beforeAll(async () => {
  server = await startServer();
  const owner = await newAccount(server);
  stranger = await newAccount(server, 'Another Company');
  users = { owner };
  for (const type of USER_TYPES.slice(0, -1)) users[type] = await owner.addColleague(type);
  [ours, theirs] = [await seed(owner), await seed(stranger)];
});
afterAll(() => server.stop());

test('the OpenAPI document lists every call by its full path', async () => {
  const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  expect(Object.keys(paths)).toEqual(Object.keys(calls));
});

describe.each(guarded)('%s', (path, call) => {
  const samples = sampleInputs(call);
  const level = USER_TYPES.indexOf(call.access);

  test('answers 401 without a valid token, whatever else is wrong', async () => {
    const input = own(samples[0]);
    const attempts = [
      [bodyFor(call, input)],
      [bodyFor(call, input), { authorization: 'Bearer made-up' }],
      [bodyFor(call, { ...input, access_token: 'made-up' })],
      [bodyFor(call, { ...input, access_token: users.owner.session.refresh_token })],
      [undefined],
      ['{not json', JSON_TYPE],
      ['<a/>', { 'content-type': 'application/xml' }],
      ['broken', { 'content-type': 'multipart/form-data; boundary=x' }],
      [formOf({}, dpaText())],
    ];
    for (const [body, headers] of attempts) {
      expect(await send(server, path, body, headers)).toEqual({
        status: 401,
        body: { status: 'error', error: 'No user is connected' },
      });
    }
  });

  test.each(USER_TYPES.slice(0, level))('answers 403 to the type %s', async (type) => {
    for (const sample of samples)
      expect(await users[type].send(path, bodyFor(call, own(sample)))).toMatchObject({ status: 403, body: AN_ERROR });
  });

  test(`admits the type ${call.access}, with its token in the body`, async () => {
    const { access_token, user_id } = users[call.access].session;
    for (const sample of samples) {
      // The call may use its records up, so it gets new ones.
      const ids = await seed(
        users.owner,
        slotsIn(sample).map(({ kind }) => kind),
      );
      const { status, body } = await send(server, path, bodyFor(call, { ...own(sample, ids), access_token, user_id }));
      // Sample values may be turned down on their merits, as a wrong password is, or a change to the owner's comment.
      expect(body.code === 'not_yours' ? [403] : [200, 400, 409], body.error).toContain(status);
      expect(body.code, body.error).not.toBe('invalid_input');
    }
  });

  test('lets another account neither read, change nor link our records', async () => {
    const before = await rowsOfOurAccount();
    for (const sample of samples) {
      const slots = slotsIn(sample);
      const linked = slots.map((foreign) => fill(sample, (slot) => (slot === foreign ? ours : theirs)[slot.kind]));
      for (const input of [own(sample), ...linked]) {
        const { status, body } = await stranger.send(path, bodyFor(call, input));
        expect(status === 404, `${status} for ${JSON.stringify(input)}`).toBe(slots.length > 0);
        for (const id of [...Object.values(ours), users.owner.session.user_id])
          expect(JSON.stringify(body)).not.toContain(id);
      }
    }
    expect(await rowsOfOurAccount()).toEqual(before);
  });
});

test.each(posts)('%s refuses a malformed body with a sentence', async (path, call) => {
  const wrongFields = sampleInputs(call).flatMap((sample) =>
    Object.keys(sample).map((field) => ({ ...own(sample), [field]: call.file ? '!' : [[null]] })),
  );
  const attempts = [
    ['{not json', JSON_TYPE],
    ['[1]', JSON_TYPE],
    ['text', { 'content-type': 'text/plain' }],
    ...wrongFields.map((input) => [bodyFor(call, input)]),
  ];
  for (const [body, headers] of attempts) {
    const reply = await users.owner.send(path, body, headers);
    expect([400, 415], JSON.stringify(body)).toContain(reply.status);
    expect(reply.body).toMatchObject(AN_ERROR);
  }
});

test.each(posts)('%s never fails on a NUL in its text', async (path, call) => {
  for (const sample of sampleInputs(call)) {
    const input = JSON.parse(JSON.stringify(own(sample)).replaceAll('Sample text', 'Sample\\u0000text'));
    expect((await stranger.send(path, bodyFor(call, input))).status).toBeLessThan(500);
  }
});

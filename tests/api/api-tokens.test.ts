import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { calls } from '#contract/calls';
import { clientOf, newAccount, PASSWORD } from '../support/client';
import { dpaText } from '../support/contracts';
import { startServer } from '../support/server';

let server, owner;

async function tokenOf(user, name = 'A script') {
  const { token, token_id } = await user.call('/api/api_tokens/new', { name });
  return { token, token_id, ...clientOf(server, { access_token: token }) };
}
const statusOf = async (client) => (await client.send('/api/entity/get_all', {})).status;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test('the example in the docs uploads a DPA and prints its findings, and the log names its token', async () => {
  const { token } = await tokenOf(owner, 'Procurement');
  const [script, contract] = ['findings.mjs', 'contract.txt'].map((name) => join(server.dataDir, name));
  writeFileSync(script, /```js\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8'))[1]);
  writeFileSync(contract, dpaText({ audits: [] }).content);

  const env = { PROVISO_URL: server.url, PROVISO_TOKEN: token };
  const { stdout } = await promisify(execFile)(process.execPath, [script, contract], { env });
  expect(stdout).toContain('3rd_party_audits: missing\n');
  expect(stdout).toMatch(/^confidentiality: met\n {2}page 1: .*confiden/m);
  const { events } = await owner.call('/api/audit/get_events', { txt: 'procurement' });
  expect(events).toContainEqual(
    expect.objectContaining({ action: 'uploaded', token_name: 'Procurement', actor_id: owner.session.user_id }),
  );
});

test('a token is shown once, and is kept and logged nowhere', async () => {
  const script = await tokenOf(owner);
  expect(await statusOf(script)).toBe(200);
  const list = await owner.call('/api/api_tokens/get_all');
  expect(list.api_tokens[0]).toMatchObject({
    last_characters: script.token.slice(-4),
    last_used_at: expect.any(String),
  });
  const kept = [list, await server.sql('select * from api_tokens'), await server.sql('select * from history')];
  expect(JSON.stringify([kept, server.output()])).not.toContain(script.token.slice(-20));
});

test('a token has the rights that its user has now, and goes with them', async () => {
  const colleague = await owner.addColleague('read_only');
  const { user_id } = colleague.session;
  const script = await tokenOf(colleague);
  const write = async () => (await script.send('/api/entity/new_entity', { entity_name: 'Example Hosting' })).status;
  expect([await write(), await statusOf(script)]).toEqual([403, 200]);

  await owner.call('/api/users/update_user', { user_id_to_update: user_id, update_data: { type: 'user' } });
  expect(await write()).toBe(200);
  expect((await script.send('/api/audit/get_events', {})).status).toBe(403);

  await owner.call('/api/users/delete_user', { user_id_to_delete: user_id });
  expect(await statusOf(script)).toBe(401);
  expect((await owner.call('/api/audit/get_actors')).actors).toContainEqual({
    actor_id: user_id,
    actor_name: 'Test read_only',
  });
});

test('even an owner’s token cannot manage credentials or close the account', async () => {
  const script = await tokenOf(owner);
  const ofCredentials =
    /password|token|session|sign_in|sso|two_factor|recovery|identit|invit|(new|update|delete)_user|account\/close/;
  const paths = Object.keys(calls).filter((path) => calls[path].access !== 'public' && ofCredentials.test(path));
  expect(paths).toEqual(expect.arrayContaining(['/auth/change_password', '/api/api_tokens/new', '/api/account/close']));
  for (const path of paths)
    expect(await script.send(path, {}), path).toMatchObject({ status: 403, body: { code: 'session_required' } });
});

test('users see and revoke their own tokens, and administrators everyone’s; a token’s links end with it', async () => {
  const { dpa_id } = await owner.addEntity(dpaText());
  const reader = await owner.addColleague('read_only');
  const [own, other, owners] = [await tokenOf(reader), await tokenOf(reader), await tokenOf(owner)];
  const { url } = await own.call('/api/get_dpa_file_link', { dpa_id });
  expect((await reader.call('/api/api_tokens/get_all')).api_tokens).toHaveLength(2);
  expect((await reader.send('/api/api_tokens/revoke', { token_id: owners.token_id })).status).toBe(403);
  expect((await fetch(server.url + url)).status).toBe(200);

  await reader.call('/api/api_tokens/revoke', { token_id: own.token_id });
  await owner.call('/api/api_tokens/revoke', { token_id: other.token_id });
  expect([await statusOf(own), await statusOf(other), await statusOf(owners)]).toEqual([401, 401, 200]);
  expect((await fetch(server.url + url)).status).toBe(403);
});

test('a token expires after 90 days, unless it was made to last', async () => {
  const script = await tokenOf(owner);
  await owner.call('/api/api_tokens/new', { name: 'Lasting', expires_in_days: null });
  const [lasting, usual] = (await owner.call('/api/api_tokens/get_all')).api_tokens;
  expect(lasting.expires_at).toBeNull();
  expect((Date.parse(usual.expires_at) - Date.now()) / 86_400_000).toBeCloseTo(90);

  await server.sql(`update api_tokens set expires_at = '${new Date().toISOString()}' where id = '${script.token_id}'`);
  expect(await statusOf(script)).toBe(401);
});

test('a browser that was left open can neither make a token nor close the account', async () => {
  await server.sql(`update sessions set confirmed_at = '2020-01-01'`);
  for (const path of ['/api/api_tokens/new', '/api/account/close']) {
    const { body } = await owner.send(path, { name: 'A script', company_name: 'Example Retail' });
    expect(body.code).toBe('confirmation_required');
  }
  await owner.call('/auth/confirm_password', { password: PASSWORD });
});

test('a token is no way round the second factor that its account requires', async () => {
  const script = await tokenOf(owner);
  await server.sql('update accounts set two_factor_required = 1');
  expect((await script.send('/api/entity/get_all', {})).body.code).toBe('two_factor_set_up_required');
});

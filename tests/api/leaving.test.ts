import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EXPORTED, LEFT_OUT } from '#server/features/leaving/exported-tables';
import { formOf, newAccount, PASSWORD, send, until } from '../support/client';
import { dpaText } from '../support/contracts';
import { seed } from '../support/seed';
import { startServer } from '../support/server';

/** A word that only the leaving account uses. No stemmer changes it, so it also stands in the search index. */
const MARK = 'zyxwvuq';
const NAME = `Leaving ${MARK}`;
const marked = (number) => ({ name: `${MARK}.txt`, content: `${dpaText().content}\n\nAnnex ${number}: ${MARK}.` });

let server, owner, stayer, accountId, stayerId, apiToken, entity_id;

const accountOf = async ({ session }) =>
  (await server.sql(`select account_id from users where id = '${session.user_id}'`))[0].account_id;
const isOurs = (table) => !/^(kysely_|sqlite_|pgboss\.)/.test(table);

async function rowsOf(id) {
  const rows = {};
  for (const table of await server.tablesWith('account_id'))
    rows[table] = (await server.sql(`select * from ${table} where account_id = '${id}'`))
      .map((row) => JSON.stringify(row))
      .toSorted();
  return rows;
}

async function archiveOf(user) {
  const { url } = await user.call('/api/account/get_export_link');
  const entries = unzipSync(new Uint8Array(await (await fetch(server.url + url)).arrayBuffer()));
  const records = (table) =>
    strFromU8(entries[`records/${table}.jsonl`])
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { entries, records, manifest: JSON.parse(strFromU8(entries['manifest.json'])) };
}

const attach = (file) => owner.call('/api/entity/attachment/file_upload', formOf({ entity_id }, file, 'file'));
const jobsEnded = () =>
  until(
    () => server.sql(server.env.DATABASE_URL ? 'select id from pgboss.job' : 'select id from jobs'),
    (jobs) => jobs.length === 0,
  );

beforeAll(async () => {
  server = await startServer();
  [owner, stayer] = [await newAccount(server, NAME), await newAccount(server)];
  [accountId, stayerId] = [await accountOf(owner), await accountOf(stayer)];
  await seed(stayer);
  await seed(owner);
  ({ entity_id } = await owner.addEntity(marked(0)));
  await attach({ name: 'C:..?*.bin', content: randomBytes(300_000) });
  // More rows than one read of the export takes.
  for (let count = 0; count < 55; count++)
    await owner.call('/api/entity/note/edit', { entity_id, action: 'add', note_text: `${MARK} ${count}` });
  ({ token: apiToken } = await owner.call('/api/api_tokens/new', { name: MARK }));
  await send(server, '/auth/login', { credentials: { email: owner.email, password: 'not the password' } });
  await jobsEnded();
}, 120_000);
afterAll(() => server.stop());

describe('the export', () => {
  test('takes every table, or leaves it out on purpose', async () => {
    const decided = [...Object.keys(EXPORTED), ...Object.keys(LEFT_OUT)];
    // A full-text index keeps tables of its own, named after it.
    const isPartOfIndex = (table) => /_(config|content|data|docsize|idx)$/.test(table);
    const tables = (await server.tables()).filter((table) => isOurs(table) && !isPartOfIndex(table));
    expect(
      tables.filter((table) => !decided.includes(table)),
      'Add these to exported-tables.ts',
    ).toEqual([]);
    expect(decided).toHaveLength(new Set(decided).size);
  });

  test('holds each of the account’s records once, each original unchanged, and nothing of another account', async () => {
    const { entries, records, manifest } = await archiveOf(owner);
    const stored = { ...(await rowsOf(accountId)), accounts: [accountId] };
    expect(manifest).toMatchObject({ format: 'proviso-account', format_version: 1, account_id: accountId });
    for (const table of Object.keys(EXPORTED)) {
      const { length } = stored[table];
      expect([records(table).length, manifest.tables[table].rows], table).toEqual([length, length]);
      const stillText = records(table).flatMap((row) =>
        Object.keys(row).filter((key) => /^(\{"|\[["{[]|\[]$|\{}$)/.test(typeof row[key] === 'string' ? row[key] : '')),
      );
      expect(stillText, `JSON columns of ${table}`).toEqual([]);
    }
    expect(new Set(records('notes').map(({ id }) => id)).size).toBeGreaterThan(55);
    expect(records('accounts')[0].company_info.company_name).toBe(NAME);
    expect(records('history').at(-1)).toMatchObject({ action: 'exported', actor_id: owner.session.user_id });

    for (const { id, sha256 } of records('files')) {
      expect(manifest.files[id]).toMatch(/^files\/[\w-]+\/[^\\/:*?]+$/);
      expect(createHash('sha256').update(entries[manifest.files[id]]).digest('hex')).toBe(sha256);
    }
    expect(Buffer.concat(Object.values(entries)).includes(stayerId)).toBe(false);
  });

  test('holds no secret', async () => {
    const { entries, records } = await archiveOf(owner);
    const isSecret = (column) => /hash|secret|^password$|token$/.test(column);
    const secrets = [PASSWORD, apiToken, owner.session.access_token, owner.session.refresh_token];
    for (const table of await server.tables())
      for (const row of await server.sql(`select * from ${table}`))
        secrets.push(...Object.keys(row).flatMap((column) => (isSecret(column) && row[column]) || []));
    for (const { value } of await server.sql('select value from installation')) secrets.push(value);

    const whole = Buffer.concat(Object.values(entries));
    expect(secrets.length).toBeGreaterThan(10);
    expect(secrets.filter((secret) => whole.includes(secret))).toEqual([]);
    expect(
      Object.keys(EXPORTED)
        .flatMap((table) => Object.keys(records(table)[0] ?? {}))
        .filter(isSecret),
    ).toEqual([]);
  });

  test('names an original that the disk has lost, and gives all the rest', async () => {
    const { attachment_entity_id: lost } = await attach(marked(0));
    rmSync(join(server.dataDir, 'files', accountId, lost));
    const { files } = (await archiveOf(owner)).manifest;
    expect(Object.keys(files).filter((id) => files[id] === null)).toEqual([lost]);
  });

  test('is not opened by a link to a file', async () => {
    const { dpa_id } = await owner.analysis(entity_id);
    const { url } = await owner.call('/api/get_dpa_file_link', { dpa_id });
    expect((await fetch(server.url + url.replace(/files\/[\w-]+/, 'files/account'))).status).toBe(403);
  });
});

describe('closing', () => {
  function filesHolding(text) {
    return readdirSync(server.dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text))
      .map(({ name }) => name);
  }

  test('needs the company’s name', async () => {
    const before = await rowsOf(accountId);
    expect(await owner.send('/api/account/close', { company_name: 'Example Retail' })).toMatchObject({
      status: 400,
      body: { error: `Type “${NAME}” to confirm.`, field: 'company_name' },
    });
    expect(await rowsOf(accountId)).toEqual(before);
  });

  test('erases everything, while work is under way and through a crash, and leaves the other account whole', async () => {
    const theirs = await rowsOf(stayerId);
    expect(filesHolding(MARK)).not.toEqual([]);
    const upload = (number) => owner.send('/api/upload_que/upload_dpa', formOf({}, marked(number)));
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(upload));
    const arriving = [9, 10, 11, 12].map(upload);
    expect(await owner.call('/api/account/close', { company_name: NAME.toUpperCase() })).toEqual({ status: 'closed' });
    for (const { status } of await Promise.all(arriving)) expect([200, 401]).toContain(status);
    await server.kill();
    await server.restart();
    await jobsEnded();

    for (const table of await server.tables()) {
      const rows = JSON.stringify(await server.sql(`select * from ${table}`));
      for (const trace of [MARK, accountId, owner.session.user_id, entity_id, owner.email])
        expect(rows.includes(trace), `${trace} in ${table}`).toBe(false);
    }
    expect(await server.sql('select * from password_attempts')).toEqual([]);
    // The index stores a word without the letters that it shares with the one before.
    expect([MARK.slice(1), owner.email, owner.session.user_id].flatMap(filesHolding)).toEqual([]);
    expect(existsSync(join(server.dataDir, 'files', accountId))).toBe(false);
    for (const access_token of [owner.session.access_token, apiToken])
      expect((await send(server, '/api/entity/get_all', { access_token })).status).toBe(401);

    expect(await rowsOf(stayerId)).toEqual(theirs);
    expect(Object.values((await archiveOf(stayer)).manifest.files)).not.toContain(null);
    expect((await stayer.addEntity(dpaText())).status).toBe('done');
  }, 120_000);

  test('leaves the other account’s history as closed to edits as before', async () => {
    for (const statement of [`update history set action = 'x'`, 'delete from history'])
      await expect(server.sql(statement)).rejects.toThrow('history cannot be edited');
  });
});

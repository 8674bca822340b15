import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { newAccount, until } from '../support/client';
import { dpaPdf, dpaText } from '../support/contracts';
import { startServer } from '../support/server';

let server, owner;

const runningJobs = () =>
  server.sql(
    server.env.DATABASE_URL
      ? `select id from pgboss.job where name = 'proviso' and state = 'active'`
      : 'select id from jobs where running = 1',
  );

beforeEach(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterEach(() => server.stop());

test('an analysis cut off by a kill finishes after the restart', async () => {
  const upload_que_id = await owner.upload(await dpaPdf({ copies: 100 }));
  const { entity_id } = await owner.call('/api/upload_que/functions', { upload_que_id, function: 'process' });
  await until(runningJobs, (jobs) => jobs.length > 0);
  await server.kill('SIGKILL');
  expect(await server.sql('select status from dpas')).toEqual([{ status: 'processing' }]);

  await server.restart();
  expect(await owner.analysis(entity_id)).toMatchObject({
    status: 'done',
    pages: 400,
    clauses: { security_incidents: { status: 'met' } },
  });
  expect(await server.sql('select id from analyses')).toHaveLength(1);
});

test('a job that keeps failing is given up, and the user is told', async () => {
  const { entity_id } = await owner.addEntity(dpaText());
  await server.sql('delete from readings');
  rmSync(join(server.dataDir, 'files'), { recursive: true });
  await owner.call('/api/update_dpa', { entity_id });

  expect(await owner.analysis(entity_id)).toMatchObject({
    status: 'failed',
    failure: { code: 'failed' },
    clauses: { confidentiality: { status: 'met' } },
  });
});

test('SIGTERM ends the server cleanly', async () => {
  await owner.addEntity(dpaText());
  expect(await server.kill('SIGTERM')).toBe(0);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { runCli, startServer } from '../support/server';

let server, file;
beforeAll(async () => {
  server = await startServer();
  file = join(server.dataDir, 'vendors.csv');
  writeFileSync(file, 'Supplier;Start date;Use\nFern Ltd;03/04/2024;Mail\n');
});
afterAll(() => server.stop());

test('a dry run needs no account, and asks about an ambiguous date', async () => {
  const dryRun = async (...options) =>
    JSON.parse((await runCli(['import', 'entities', file, '--dry-run', '--json', ...options])).stdout);
  const row = { entity_name: 'Fern Ltd', user_role: 'Controller', contacts: [], note: 'Imported details\nUse: Mail' };
  const { rows, warnings } = await dryRun();
  expect(rows).toEqual([row]);
  expect(warnings[0]).toMatch(/Row 2.*03\/04\/2024.*--date-order/);
  expect((await dryRun('--date-order', 'day-first')).rows).toEqual([{ ...row, effective_date: '2024-04-03' }]);
});

test('a fault is named, and the exit status is 1', async () => {
  const faults: [string[], string][] = [
    [[`${file}x`], 'There is no such file'],
    [[file, '--sheet', '2'], 'no sheet “2”'],
    [[file, '--date-order', 'uk'], '--date-order'],
    [[file, '--columns', 'A=note'], '--columns A=entity_name'],
  ];
  for (const [args, message] of faults)
    expect(await runCli(['import', 'entities', '--dry-run', ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
});

test('commits into an account while the server runs, once its questions are answered', async () => {
  const run = (...options) => runCli(['import', 'entities', file, ...options], server.env);
  const owner = await newAccount(server);
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('--date-order') });
  expect((await run('--date-order', 'month-first')).stdout).toContain('1 new, 0 updated');
  expect((await owner.call('/api/entity/get_all')).entities).toMatchObject([{ effective_date: '2024-03-04' }]);

  await newAccount(server, 'Another Company');
  expect((await run('--date-order', 'month-first')).stderr).toContain('--account');
  expect((await run('--date-order', 'month-first', '--account', owner.email)).stdout).toContain(
    '0 new, 0 updated, 1 unchanged',
  );
});

test('a register is read without an account, and saved once however often it is imported', async () => {
  const register = join(server.dataDir, 'register.csv');
  writeFileSync(register, 'Traitement;Finalité;Personnes concernées;Budget\nPaie;Payer;Salariés;40\n');
  const dryRun = await runCli(['import', 'ropa', register, '--dry-run', '--json', '--role', 'processor']);
  expect(JSON.parse(dryRun.stdout)).toMatchObject({
    rows: [{ activity_name: 'Paie', user_role: 'Processor', purpose_processing: 'Payer', data_subjects: 'Salariés' }],
    warnings: [expect.stringContaining('“Budget”')],
  });

  const owner = await newAccount(server, 'A Third Company');
  const run = () =>
    runCli(['import', 'ropa', register, '--account', owner.email, '--columns', 'Budget=skip'], server.env);
  expect((await run()).stdout).toContain('1 new, 0 updated, 0 unchanged');
  expect((await run()).stdout).toContain('0 new, 0 updated, 1 unchanged');
  expect((await owner.call('/api/ropa/get_all_custom_ropa_entries')).all_custom_ropa_entries).toMatchObject([
    { data_subjects: 'Salariés', comments: '' },
  ]);
});

test('a file that is no register is refused, with what to do', async () => {
  const other = join(server.dataDir, 'prices.csv');
  writeFileSync(other, 'Fruit,Price\nPear,2\n');
  expect(await runCli(['import', 'ropa', other, '--dry-run'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--columns A=activity_name'),
  });
});

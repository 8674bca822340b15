import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { findings } from '#contract/findings';
import { newAccount, PASSWORD } from '../support/client';
import { launch } from '../support/command';
import { dpaPdf, dpaText } from '../support/contracts';
import { scanPdf } from '../support/documents/scan';
import { runCli, startServer } from '../support/server';

const folder = mkdtempSync(join(tmpdir(), 'proviso-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved({ name, content }) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function analysed(files) {
  const { code, stdout } = await runCli(['analyse', '--json', ...files]);
  return {
    code,
    results: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

describe('analyse', () => {
  test('prints a line for each file in order, and a bad file stops no other', async () => {
    const files = [
      saved(await dpaPdf()),
      join(folder, 'absent.pdf'),
      saved({ name: 'empty.txt', content: '' }),
      folder,
      saved(dpaText()),
    ];
    const { code, results } = await analysed(files);

    expect(code).toBe(1);
    expect(results.map(({ file }) => file)).toEqual(files);
    expect(results.map(({ error }) => error?.code)).toEqual([
      undefined,
      'not_found',
      'empty',
      'unsupported',
      undefined,
    ]);
    expect(findings.parse(results[0])).toMatchObject({
      is_dpa: true,
      language: 'en',
      pages: 4,
      dpa_info: { governing_law: { country: 'IRL' } },
    });
  });

  test('gives a scan the statuses of its text', async () => {
    const pdf = await dpaPdf({ deletion: [] });
    const { results } = await analysed([saved(pdf), saved({ name: 'scan.pdf', content: await scanPdf(pdf.content) })]);
    const [text, scan] = results.map(({ clauses }) => Object.values(clauses).map(({ status }) => status));
    expect(text).toContain('missing');
    expect(scan).toEqual(text);
  });

  test('reports in words by default', async () => {
    const { code, stdout } = await runCli(['analyse', saved(dpaText({ deletion: [] }))]);
    expect(code).toBe(0);
    expect(stdout).toContain('MISSING  Return or deletion (Art. 28(3)(g))');
    expect(stdout).toContain('Looked for a duty to delete or return the data');
    expect(stdout).toContain('Breach Notification Timeframe: 48 hours');
  });
});

test('PUBLIC_URL may have capitals, a default port and a closing slash', async ({ onTestFinished }) => {
  const PUBLIC_URL = 'https://Privacy.Example.com:443/';
  const server = await launch(['serve'], { PORT: '0', PROVISO_DATA_DIR: join(folder, 'public'), PUBLIC_URL });
  onTestFinished(() => server.kill());
  expect(server.url).toBe('https://privacy.example.com');
});

describe('a command that cannot run says why in a sentence', () => {
  const trustsAll = 'TRUSTED_PROXIES must not cover every address, or any client could claim to be another.';

  test.each([
    [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535.'],
    [{ DATABASE_URL: 'mysql://user:secret@localhost/db' }, 'DATABASE_URL must start with postgres://.'],
    [{ PUBLIC_URL: 'example.com' }, 'PUBLIC_URL must be an address that starts with http:// or https://.'],
    [{ PUBLIC_URL: 'https://example.com/proviso' }, 'PUBLIC_URL must be an origin, with no path.'],
    [{ TRUSTED_PROXIES: 'the proxy' }, 'TRUSTED_PROXIES must be IP addresses or ranges, parted by commas.'],
    [{ TRUSTED_PROXIES: '0.0.0.0/0' }, trustsAll],
    [{ TRUSTED_PROXIES: '10.0.0.1, ::/0' }, trustsAll],
  ])('%o', async (env, sentence) => {
    expect(await runCli(['serve'], { PORT: '0', PROVISO_DATA_DIR: folder, ...env })).toEqual({
      code: 1,
      stdout: '',
      stderr: `${sentence}\n`,
    });
  });

  test('a taken port, a taken address, a short or absent password', async ({ onTestFinished }) => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const { port } = new URL(server.url);
    const { email } = await newAccount(server);
    const create = async (PROVISO_PASSWORD) =>
      (await runCli(['create-account', '--name', 'Twin', '--email', email], { ...server.env, PROVISO_PASSWORD }))
        .stderr;

    const rival = { ...server.env, PORT: port, PROVISO_DATA_DIR: join(folder, 'rival') };
    expect((await runCli(['serve'], rival)).stderr).toContain(`Port ${port} is taken.`);
    expect(await create(PASSWORD)).toBe(`${email} already belongs to a user.\n`);
    expect(await create('short')).toBe('Use a password of at least 12 characters.\n');
    expect(await create('')).toContain('Set PROVISO_PASSWORD');
    expect(await server.sql('select id from accounts')).toHaveLength(1);

    const named = '--name Other --email o@example.com --first-name Zoë --last-name Example'.split(' ');
    await runCli(['create-account', ...named], { ...server.env, PROVISO_PASSWORD: PASSWORD });
    expect(await server.sql(`select first_name, last_name from users where email = 'o@example.com'`)).toEqual([
      { first_name: 'Zoë', last_name: 'Example' },
    ]);
  });
});

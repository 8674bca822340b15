import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readDocument } from '#server/reading/read-document';
import lock from '../../package-lock.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { clientOf, PASSWORD, send } from '../support/client';
import { launch } from '../support/command';
import { dpaPdf } from '../support/contracts';
import { scanPdf } from '../support/documents/scan';
import { cloneWorkingTree, run, sqliteSettings } from '../support/packaging';

const INSTALL_MS = 20 * 60_000;
const NOBODY = 65_534;
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'proviso-install-')));
const [clone, prefix, project] = ['clone', 'global', 'project'].map((name) => join(folder, name));
const GLOBAL = { cli: join(prefix, 'bin/proviso'), packages: join(prefix, 'lib/node_modules/proviso/node_modules') };
const FROM_GIT = { cli: join(project, 'node_modules/.bin/proviso'), packages: join(project, 'node_modules') };
let packing, installingFromGit, pdf;

beforeAll(async () => {
  chmodSync(folder, 0o755);
  const settings = await sqliteSettings(join(folder, 'sqlite'));
  const npm = (cwd, ...args) => run(cwd, 'npm', [...args, '--prefer-offline', '--no-audit'], settings);
  await cloneWorkingTree(clone);
  packing = await npm(clone, 'pack');
  await npm(clone, 'install', '--global', '--prefix', prefix, `./proviso-${manifest.version}.tgz`);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  installingFromGit = await npm(project, 'install', '--foreground-scripts', `git+${pathToFileURL(clone).href}`);
  rmSync(clone, { recursive: true });

  pdf = await dpaPdf({ deletion: [] });
  writeFileSync(join(folder, 'text.pdf'), pdf.content);
  writeFileSync(join(folder, 'scan.pdf'), await scanPdf(pdf.content));
}, INSTALL_MS);
afterAll(() => rmSync(folder, { recursive: true }));

test('a fresh clone is installed once and built once, in silence', () => {
  expect(packing.stderr.match(/^(Installing packages|Building Proviso)/gm)).toEqual([
    'Installing packages',
    'Building Proviso',
  ]);
  expect(packing.stderr.split('Building Proviso.')[1]).toMatch(/^(\n(npm .*|> .*)?)*$/);
});

test('from git, the second run of prepare finds the build of the first', () => {
  expect(installingFromGit.stdout).toContain('scripts/prepare.mjs');
  expect(installingFromGit.stderr).not.toContain('Building');
});

test('package.json names the versions that are tested', () => {
  const locked = Object.keys(manifest.dependencies).map((name) => [
    name,
    lock.packages[`node_modules/${name}`].version,
  ]);
  expect(manifest.dependencies).toEqual(Object.fromEntries(locked));
});

describe.each([
  ['a package, installed globally', GLOBAL],
  ['a git URL, installed in a project', FROM_GIT],
])('%s', (_kind, { cli, packages }) => {
  const proviso = async (...args) => (await run(folder, cli, args, { MODEL_PROVIDER: '' })).stdout;

  test('has no development package, and says what it is', async () => {
    expect(['fastify', 'vite', 'react'].filter((name) => existsSync(join(packages, name)))).toEqual(['fastify']);
    expect(await proviso('--version')).toBe(`${manifest.version}\n`);
    expect(await proviso('--help')).toMatch(/^ {2}serve [^]*^ {2}analyse /m);
    const [, manual] = /The others are in (.+)/.exec(await proviso('serve', '--help'));
    expect(readFileSync(manual, 'utf8')).toContain('## Settings');
  });

  test('analyses a PDF and its scan', async () => {
    const lines = (await proviso('analyse', '--json', 'text.pdf', 'scan.pdf')).trim().split('\n');
    const [text, scan] = lines.map((line) => Object.values(JSON.parse(line).clauses).map(({ status }) => status));
    expect(text.filter((status) => status !== 'met')).toEqual(['missing']);
    expect(scan).toEqual(text);
  });

  test('serves the app, analyses an upload and exports its review', async ({ onTestFinished }) => {
    const cwd = mkdtempSync(join(folder, 'home-'));
    const server = await launch(['serve'], { PORT: '0' }, { cli, cwd });
    onTestFinished(() => server.kill());
    expect(existsSync(join(cwd, 'proviso-data/proviso.sqlite'))).toBe(true);

    const assets = (await (await fetch(`${server.url}/login`)).text()).match(/\/assets\/[^"]+/g);
    expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
    const pdfjs = `/assets/pdfjs-${lock.packages['node_modules/pdfjs-dist'].version}/standard_fonts/FoxitSerif.pfb`;
    for (const path of [...assets, pdfjs]) expect((await fetch(server.url + path)).status, path).toBe(200);

    const { body: session } = await send(server, '/auth/setup', {
      token: /setup#(\S+)/.exec(server.output.stdout)[1],
      account_name: 'Example Retail',
      first_name: 'Test',
      last_name: 'Owner',
      email: 'owner@example.com',
      password: PASSWORD,
    });
    const owner = clientOf(server, session);
    const { entity_id } = await owner.addEntity(pdf);
    for (const format of ['docx', 'pdf']) {
      const { content_base64 } = await owner.call('/api/entity/export_review', { entity_id, format });
      const { document } = await readDocument(Buffer.from(content_base64, 'base64'));
      expect(document).toMatchObject({ format, text: expect.stringContaining('11 met') });
    }
  });
});

describe('a start that the system prevents is explained in a sentence', () => {
  const binary = join(GLOBAL.packages, 'better-sqlite3/build/Release/better_sqlite3.node');
  const rebuild = `run "npm rebuild better-sqlite3" in ${join(GLOBAL.packages, '..')}.\n`;

  function serve({ node = [], dataDir = join(folder, 'data'), ...user } = {}) {
    const env = { PORT: '0', PROVISO_DATA_DIR: dataDir };
    const options = { cwd: folder, env, ...user, encoding: 'utf8', timeout: 30_000 } as const;
    const { status, stderr } = spawnSync(process.execPath, [...node, GLOBAL.cli, 'serve'], options);
    expect(status).toBe(1);
    return stderr;
  }

  test('too old a Node', () => {
    const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.18.3"})';
    expect(serve({ node: ['--import', pretend] })).toBe('Proviso needs Node 20.19 or later. This is Node 20.18.3.\n');
  });

  test('a data folder that cannot be written to', () => {
    const dataDir = join(folder, 'locked');
    mkdirSync(dataDir, { mode: 0o555 });
    // Root can write anywhere.
    expect(serve({ dataDir, uid: process.getuid() === 0 ? NOBODY : undefined })).toBe(
      `The data folder ${dataDir} cannot be made or written to. Check its owner, or set PROVISO_DATA_DIR.\n`,
    );
  });

  test('a SQLite binary that is missing, or that this Node cannot load', ({ onTestFinished }) => {
    renameSync(binary, `${binary}.kept`);
    onTestFinished(() => renameSync(`${binary}.kept`, binary));
    expect(serve()).toBe(`SQLite has not been built. Allow the install script of better-sqlite3, then ${rebuild}`);
    writeFileSync(binary, 'made for another system');
    expect(serve()).toBe(
      `SQLite was built for another Node or system. With this Node ${process.versions.node}, ${rebuild}`,
    );
  });
});

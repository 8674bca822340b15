import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

const CLI = resolve('dist/server/cli.js');
/** Set to a PostgreSQL server's URL, each test server gets a database of its own there. */
const POSTGRES = process.env.TEST_DATABASE_URL;

/** None of the developer's own settings, which could point a test at real data. */
const bareEnv = { PATH: process.env.PATH, SYSTEMROOT: process.env.SYSTEMROOT };

export function runCli(args: string[], env = {}): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((done) => {
    execFile(process.execPath, [CLI, ...args], { env: { ...bareEnv, ...env } }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function queryPostgres(connectionString: string, text: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

function querySqlite(path: string, text: string) {
  const database = new Sqlite(path);
  try {
    const statement = database.prepare(text);
    return statement.reader ? statement.all() : [statement.run()];
  } finally {
    database.close();
  }
}

async function launch(env) {
  const child = spawn(process.execPath, [CLI, 'serve'], { env: { ...bareEnv, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  await new Promise((ready, failed) => {
    child.on('exit', () => failed(new Error(`The server did not start: ${output.stderr}`)));
    child.stdout.on('data', (chunk) => (output.stdout += chunk).includes('running at') && ready(null));
  });
  return { child, output, url: /running at (\S+)/.exec(output.stdout)?.[1] ?? '' };
}

/** The built server, as a process of its own, with an empty data folder and database. */
export async function startServer(settings = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'proviso-test-'));
  const database = `proviso_test_${randomUUID().replaceAll('-', '')}`;
  if (POSTGRES) await queryPostgres(POSTGRES, `create database ${database}`);
  const DATABASE_URL = POSTGRES && Object.assign(new URL(POSTGRES), { pathname: database }).href;
  const env = { PORT: '0', PROVISO_DATA_DIR: dataDir, DATABASE_URL, ...settings };
  let running = await launch(env);
  const { port } = new URL(running.url);

  const sql = async (text: string) =>
    DATABASE_URL ? queryPostgres(DATABASE_URL, text) : querySqlite(join(dataDir, 'proviso.sqlite'), text);

  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (running.child.kill(signal)) await once(running.child, 'exit');
    return running.child.exitCode;
  }

  return {
    env,
    dataDir,
    url: running.url,
    output: () => running.output,
    setUpLink: () => /\S+\/setup#\S+/.exec(running.output.stdout)?.[0] ?? '',
    sql,
    async tables() {
      const names = DATABASE_URL
        ? `select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'pgboss')`
        : `select name from sqlite_schema where type = 'table'`;
      return (await sql(names)).map(({ name }) => name.replace('public.', ''));
    },
    async tablesWith(column: string) {
      const columns = DATABASE_URL
        ? `select table_name from information_schema.columns where table_schema = 'public' and column_name = '${column}'`
        : `select t.name as table_name from sqlite_schema t, pragma_table_info(t.name) c where c.name = '${column}'`;
      return (await sql(`${columns} order by 1`)).map(({ table_name }) => table_name);
    },
    kill,
    /** After `kill`, at the same address. */
    async restart(changes = {}) {
      running = await launch({ ...env, PORT: port, ...changes });
    },
    /** Fails if the server has died by itself. */
    async stop() {
      const wasKilled = running.child.killed;
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
      if (POSTGRES) await queryPostgres(POSTGRES, `drop database ${database} with (force)`);
      const end = running.child.exitCode ?? running.child.signalCode;
      if (!wasKilled && end !== 'SIGKILL')
        throw new Error(`The server ended unasked (${end}): ${running.output.stderr.slice(-4000)}`);
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

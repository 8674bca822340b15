import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));
const credentials = { email: 'owner@example.com', password: 'a long enough password' };

async function post(url, body, token) {
  const isForm = body instanceof FormData;
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      ...(!isForm && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: isForm ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

async function addressOf(server) {
  let printed = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    const [, url] = /running at (\S+)\s/.exec((printed += chunk)) ?? [];
    if (url) return url;
  }
  throw new Error('The server did not start.');
}

/** Runs `work` against the built server, on an empty SQLite database, as the owner of a new account. */
export async function withServer(work, settings = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'proviso-bench-'));
  const env = { PORT: '0', PROVISO_DATA_DIR: dataDir, LOG_LEVEL: 'warn', ACCESS_TOKEN_SECONDS: '86400', ...settings };
  execFileSync(process.execPath, [CLI, 'create-account', '--name', 'Example', '--email', credentials.email], {
    env: { ...env, PROVISO_PASSWORD: credentials.password },
  });
  const serve = () => spawn(process.execPath, [CLI, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  let server = serve();
  try {
    let url = await addressOf(server);
    const { access_token } = await post(`${url}/auth/login`, { credentials });
    const call = (path, body = {}) => post(url + path, body, access_token);
    async function uploadDpa(file) {
      const form = new FormData();
      form.append('dpa1', new Blob([await readFile(file)]), basename(file));
      return (await call('/api/upload_que/upload_dpa', form)).upload_que_id;
    }
    async function restart(meanwhile) {
      if (server.kill()) await once(server, 'exit');
      await meanwhile();
      server = serve();
      url = await addressOf(server);
    }
    return await work({ call, uploadDpa, restart, pid: server.pid, databaseFile: join(dataDir, 'proviso.sqlite') });
  } finally {
    if (server.kill()) await once(server, 'exit');
    rmSync(dataDir, { recursive: true });
  }
}

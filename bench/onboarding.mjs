// Times a bulk upload to the built server, from the first byte sent to the last analysis, against `proviso analyse` on
// the same files. Contracts are repeated up to the count; the server reads and analyses every copy in full.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';

const CLI = fileURLToPath(new URL('../dist/server/cli.js', import.meta.url));
const LEAST_RATE = 0.5;
const LIST_PAUSE_MS = 200;
const credentials = { email: 'owner@example.com', password: 'a long enough password' };
// As the queue's page does.
const UPLOADS_AT_ONCE = 3;
const pollPause = (rows) => Math.max(1000, rows * 5);

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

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

/** Ends when the page would show the last result, so the wait for its next poll counts too. */
async function onboard(call, files) {
  const send = async (file) => {
    const form = new FormData();
    form.append('dpa1', new Blob([await readFile(file)]), basename(file));
    await call('/api/upload_que/upload_dpa', form);
  };
  const watch = async () => {
    for (;;) {
      const { upload_que: rows } = await call('/api/upload_que/get_all', {});
      const failed = rows.find(({ failure }) => failure);
      if (failed) throw new Error(`${failed.dpa_file_name}: ${failed.failure.message}`);
      if (rows.filter(({ entity_status }) => entity_status === 'ready').length === files.length) return;
      await sleep(pollPause(rows.length));
    }
  };
  const limit = pLimit(UPLOADS_AT_ONCE);
  await Promise.all([...files.map((file) => limit(send, file)), watch()]);
}

/** Gives the time taken, and those of the list calls that a colleague made meanwhile. */
async function timeServer(files, dataDir) {
  const env = { PATH: process.env.PATH, PORT: '0', PROVISO_DATA_DIR: dataDir, LOG_LEVEL: 'warn' };
  execFileSync(process.execPath, [CLI, 'create-account', '--name', 'Example', '--email', credentials.email], {
    env: { ...env, PROVISO_PASSWORD: credentials.password },
  });
  const server = spawn(process.execPath, [CLI, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const url = await addressOf(server);
    const { access_token } = await post(`${url}/auth/login`, { credentials });
    const call = (path, body) => post(url + path, body, access_token);
    const latencies = [];
    const run = milliseconds(() => onboard(call, files));
    for (;;) {
      latencies.push(await milliseconds(() => call('/api/entity/get_all', {})));
      const time = await Promise.race([run, sleep(LIST_PAUSE_MS)]);
      if (time) return { time, latencies: latencies.sort((a, b) => a - b) };
    }
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

const [folder, count = '500'] = process.argv.slice(2);
const contracts = (folder ? readdirSync(folder) : []).filter((name) => /\.(pdf|docx|html?|md|txt)$/i.test(name));
if (contracts.length === 0 || !(Number(count) > 0)) {
  console.error('Name a folder that holds contracts: node bench/onboarding.mjs FOLDER [COUNT]');
  process.exit(2);
}
const files = Array.from({ length: Number(count) }, (_, index) => join(folder, contracts[index % contracts.length]));

const scratch = mkdtempSync(join(tmpdir(), 'proviso-bench-'));
try {
  const analyse = () =>
    execFileSync(process.execPath, [CLI, 'analyse', '--json', ...files], { stdio: 'ignore', env: {} });
  // Before and after, so that other load on the machine weighs on both sides alike.
  const before = await milliseconds(analyse);
  const { time, latencies } = await timeServer(files, scratch);
  const baseline = (before + (await milliseconds(analyse))) / 2;
  const rate = baseline / time;
  const [median, slow, worst] = [0.5, 0.95, 1].map((share) =>
    latencies[Math.ceil(share * latencies.length) - 1].toFixed(0),
  );
  console.log(
    `${files.length} DPAs from drop to analysed: ${rate.toFixed(2)} times the rate of proviso analyse (${time.toFixed(0)} ms against ${baseline.toFixed(0)} ms; at least ${LEAST_RATE})`,
  );
  console.log(
    `A list call meanwhile: median ${median} ms, 95th percentile ${slow} ms, worst ${worst} ms, of ${latencies.length}`,
  );
  if (rate < LEAST_RATE) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}

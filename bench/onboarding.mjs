// Times a bulk upload to the built server, from the first byte sent to the last analysis, against `proviso analyse` on
// the same files. Contracts are repeated up to the count; the server reads and analyses every copy in full.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { namedContracts } from './support/contracts.mjs';
import { CLI, withServer } from './support/server.mjs';
import { milliseconds, percentile } from './support/timing.mjs';

const COUNT = Number(process.env.CONTRACTS ?? 500);
const LEAST_RATE = 0.5;
const LIST_PAUSE_MS = 200;
// As the queue's page does.
const UPLOADS_AT_ONCE = 3;
const pollPause = (rows) => Math.max(1000, rows * 5);

const contracts = namedContracts();
const files = Array.from({ length: COUNT }, (_, index) => contracts[index % contracts.length]);

/** Ends when the page would show the last result, so the wait for its next poll counts too. */
async function onboard({ call, uploadDpa }) {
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
  await Promise.all([...files.map((file) => limit(uploadDpa, file)), watch()]);
}

/** Gives the time taken, and those of the list calls that a colleague made meanwhile. */
async function timeServer(server) {
  const latencies = [];
  const run = milliseconds(() => onboard(server));
  for (;;) {
    latencies.push(await milliseconds(() => server.call('/api/entity/get_all')));
    const time = await Promise.race([run, sleep(LIST_PAUSE_MS)]);
    if (time) return { time, latencies };
  }
}

const analyse = () =>
  execFileSync(process.execPath, [CLI, 'analyse', '--json', ...files], { stdio: 'ignore', env: {} });
// Before and after, so that other load on the machine weighs on both sides alike.
const before = await milliseconds(analyse);
const { time, latencies } = await withServer(timeServer);
const baseline = (before + (await milliseconds(analyse))) / 2;
const rate = baseline / time;
const [median, slow, worst] = [0.5, 0.95, 1].map((share) => percentile(latencies, share).toFixed(0));
console.log(
  `${files.length} DPAs from drop to analysed: ${rate.toFixed(2)} times the rate of proviso analyse (${time.toFixed(0)} ms against ${baseline.toFixed(0)} ms; at least ${LEAST_RATE})`,
);
console.log(
  `A list call meanwhile: median ${median} ms, 95th percentile ${slow} ms, worst ${worst} ms, of ${latencies.length}`,
);
if (rate < LEAST_RATE) process.exitCode = 1;

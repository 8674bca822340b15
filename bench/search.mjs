// Times searches of 2,000 DPAs of 15 pages through the API, against the bare index query and against grep. The pages
// are those of the contracts named, and the server indexes them itself. TEST_DATABASE_URL chooses PostgreSQL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { namedContracts } from './support/contracts.mjs';
import { withServerAndDatabase } from './support/database.mjs';
import { dealPages } from './support/deal-pages.mjs';
import { milliseconds, percentile } from './support/timing.mjs';

const [DPAS, PAGES] = [2000, 15];
const ROUNDS = 20;
/** grep takes so much longer that it runs in every fourth round only. */
const GREP_EVERY = 4;

/** What is typed, the same as the index's own terms, and the nearest that one grep comes to it. */
const QUERIES = [
  ['data', 'data', 'data'],
  ['personal data breach', 'person AND data AND breach', 'personal data breach'],
  ['sub-processor', 'subprocessor', 'sub-\\?processor'],
  ['organisation', 'organ', 'organi[sz]ation'],
  ['"without undue delay"', 'without + undu + delai', 'without undue delay'],
  ['"standard contractual clauses"', 'standard + contractu + claus', 'standard contractual clauses'],
  ['audit -certificate', 'audit NOT certif', 'audit'],
  ['encryption', 'encrypt', 'encrypt'],
  ['Ireland', 'ireland', 'ireland'],
  ['2021/914', '2021 + 914', '2021/914'],
  ['701234', '701234', '701234'],
  ['zeppelin', 'zeppelin', 'zeppelin'],
];

/** The best 50 rows and the count, with no names, snippets or HTTP. Gives the count. */
async function askIndex({ db, isPostgres }, accountId, terms) {
  if (isPostgres) {
    const query = terms.replaceAll('AND', '&').replaceAll('NOT ', '& !').replaceAll('+', '<->');
    const { rows } = await sql`
      with matches as materialized (
        select page_id, ts_rank(terms, ${query}::tsquery) as score from search_index where terms @@ ${query}::tsquery)
      select page_id, (select count(*) from matches) as total from matches order by score desc limit 50`.execute(db);
    return Number(rows[0]?.total ?? 0);
  }
  const query = terms.replace(/[a-z\d]+/g, (term) => accountId.replaceAll('-', '').slice(0, 12) + term);
  const matching = sql`from search_index where search_index match ${query}`;
  await sql`select rowid ${matching} order by bm25(search_index) limit 50`.execute(db);
  return (await sql`select count(*) as total ${matching}`.execute(db)).rows[0].total;
}

/** In the C locale, where it is fastest, and into a pipe: into /dev/null it would stop at the first match. */
async function grep(folder, pattern) {
  const child = spawn('grep', ['-ri', pattern, folder], { env: { PATH: process.env.PATH, LC_ALL: 'C' } });
  child.stdout.resume();
  if ((await once(child, 'close'))[0] > 1) throw new Error(`grep failed on ${pattern}.`);
}

async function seed({ call, uploadDpa, restart, db, isPostgres }, folder) {
  for (const file of namedContracts().slice(0, 24))
    await call('/api/upload_que/functions', { upload_que_id: await uploadDpa(file), function: 'process' });
  while ((await call('/api/entity/get_all', { status: 'Processing' })).total > 0) await sleep(200);
  let dealtAt;
  await restart(async () => {
    const texts = await dealPages(db, DPAS, PAGES);
    for (const [index, text] of texts.entries()) writeFileSync(join(folder, `${index}.txt`), text);
    dealtAt = performance.now();
  });
  const indexing = performance.now() - dealtAt;
  // As autovacuum would within a minute.
  if (isPostgres) await sql`vacuum analyze`.execute(db);
  const { rows } = await sql`select count(*) as pages, sum(length(text)) as size from search_pages`.execute(db);
  console.log(
    `Search on ${isPostgres ? 'PostgreSQL' : 'SQLite'}: ${rows[0].pages} pages, ${(Number(rows[0].size) / 1e6).toFixed(0)} million characters, indexed in ${(indexing / 1000).toFixed(0)} s`,
  );
}

async function measure(server, folder) {
  const { id } = await server.db.selectFrom('accounts').select('id').executeTakeFirstOrThrow();
  const ask = (search_text) => server.call('/api/full_text_search', { search_text, page_number: 1 });
  const all = { api: [], index: [], grep: [] };
  for (const [typed, terms, pattern] of QUERIES) {
    const found = (await ask(typed)).total_results_found;
    if (found !== (await askIndex(server, id, terms))) throw new Error(`The bare query differs for ${typed}.`);
    // In turns, so that other load on the machine weighs on all alike.
    const times = { api: [], index: [], grep: [] };
    for (let round = 0; round < ROUNDS; round++) {
      times.api.push(await milliseconds(() => ask(typed)));
      times.index.push(await milliseconds(() => askIndex(server, id, terms)));
      if (round % GREP_EVERY === 0) times.grep.push(await milliseconds(() => grep(folder, pattern)));
    }
    const medians = Object.entries(times).map(([name, each]) => `${name} ${percentile(each, 0.5).toFixed(1)}`);
    console.log(`  ${typed}: ${found} pages; median ms: ${medians.join(', ')}`);
    for (const name of Object.keys(all)) all[name].push(...times[name]);
  }
  return Object.values(all).map((times) => percentile(times, 0.95));
}

namedContracts();
const folder = mkdtempSync(join(tmpdir(), 'proviso-bench-'));
try {
  const [api, index, grepped] = await withServerAndDatabase(async (server) => {
    await seed(server, folder);
    return measure(server, folder);
  });
  const allowed = 2 * index + 10;
  console.log(
    `Search at p95: ${(api / index).toFixed(2)} times the bare index query (${api.toFixed(1)} ms against ${index.toFixed(1)} ms; at most ${allowed.toFixed(1)} ms)`,
  );
  console.log(
    `Search at p95: ${(grepped / api).toFixed(2)} times as fast as grep -ri (${grepped.toFixed(1)} ms; over 1)`,
  );
  if (api > allowed || api >= grepped) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}

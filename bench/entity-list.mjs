// Times pages of the entity list at 10,000 entities against 1,000. Some contracts are analysed by the server, and
// their rows are then copied in the database under other names, dates and roles.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { namedContracts } from './support/contracts.mjs';
import { copyRows } from './support/copy-rows.mjs';
import { withServer } from './support/server.mjs';
import { milliseconds, percentile } from './support/timing.mjs';

const [USUAL, LARGE] = [1000, 10_000];
const MOST_RATIO = 2;
const ROUNDS = 300;
const contracts = namedContracts().slice(0, 12);

const PAGES = {
  'the first page': () => ({}),
  'the last page, by name': (total) => ({ sortBy: 'a-z', page: Math.floor(total / 15) }),
  'by effective date': () => ({ sortBy: 'effective-newest' }),
  'filtered by name': () => ({ txt: 'company 7' }),
  'filtered by role': () => ({ userRole: 'Processor' }),
  'filtered by open flags': () => ({ flagLevel: 'medium' }),
  'filtered by law': () => ({ applicableLaws: ['CCPA'] }),
};

function copyEntities(table, total) {
  const [entities, dpas] = [table('entities'), table('dpas')];
  for (let index = entities.rows.length; index < total; index++) {
    const entity = entities.rows[index % entities.rows.length];
    const [id, dpaId, name] = [randomUUID(), randomUUID(), `company ${(index * 7919) % total}`];
    const created_at = new Date(Date.UTC(2020, 0, 1, (index * 104_729) % 50_000)).toISOString();
    const names = { entity_name: name, name_key: name, search_key: name };
    const user_role = index % 5 === 0 ? 'Processor' : 'Controller';
    entities.add({
      ...entity,
      ...names,
      id,
      user_role,
      created_at,
      effective_date: created_at.slice(0, 10),
      active_dpa_id: dpaId,
    });
    dpas.add({ ...dpas.rows.find((dpa) => dpa.id === entity.active_dpa_id), id: dpaId, entity_id: id });
  }
}

/** Gives the time that it takes to evaluate every entity's flags, as a change of settings does. */
async function fill({ call, uploadDpa, databaseFile }, total) {
  for (const file of contracts)
    await call('/api/upload_que/functions', { upload_que_id: await uploadDpa(file), function: 'process' });
  while ((await call('/api/entity/get_all', { status: 'Processing' })).total > 0) await sleep(200);
  copyRows(databaseFile, (table) => copyEntities(table, total));
  return milliseconds(() => call('/api/flags/list_update', { flag_list_to_update: 'all' }));
}

async function compare(usual, large) {
  const evaluations = [await fill(usual, USUAL), await fill(large, LARGE)];
  for (const [name, query] of Object.entries(PAGES)) {
    const time = ({ call }, total) =>
      milliseconds(() => call('/api/entity/get_all', { status: 'Active', page: 1, ...query(total) }));
    // In turns, so that other load on the machine weighs on both alike.
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[0].push(await time(usual, USUAL));
      times[1].push(await time(large, LARGE));
    }
    const [few, many] = times.map((each) => percentile(each, 0.5));
    console.log(
      `Entity list, ${name}: ${(many / few).toFixed(2)} times as long at 10,000 (${many.toFixed(1)} ms against ${few.toFixed(1)} ms; at most ${MOST_RATIO})`,
    );
    if (many / few > MOST_RATIO) process.exitCode = 1;
  }
  console.log(
    `Raising every flag: ${evaluations[1].toFixed(0)} ms at 10,000, ${evaluations[0].toFixed(0)} ms at 1,000`,
  );
}

await withServer((usual) => withServer((large) => compare(usual, large)));

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { namedContracts } from './contracts.mjs';
import { milliseconds } from './timing.mjs';

const ANALYSED = 24;
const ROWS_PER_STATEMENT = 250;

function copyOf(entity, dpa, index, total) {
  const [id, dpaId, contact_id] = [randomUUID(), randomUUID(), randomUUID()];
  const name = `company ${(index * 7919) % total}`;
  const created_at = new Date(Date.UTC(2020, 0, 1, (index * 104_729) % 50_000)).toISOString();
  const own = { account_id: entity.account_id, entity_id: id, created_at };
  const contact = { ...own, id: contact_id, name: '', email: `${index}@example.com`, phone: '', job_title: '' };
  const hasContact = index % 7 !== 0;
  return {
    entities: {
      ...entity,
      id,
      created_at,
      entity_name: name,
      name_key: name,
      search_key: name,
      match_key: name,
      user_role: index % 5 === 0 ? 'Processor' : 'Controller',
      effective_date: created_at.slice(0, 10),
      active_dpa_id: dpaId,
    },
    dpas: { ...dpa, id: dpaId, entity_id: id },
    contacts: hasContact && { ...contact, updated_at: created_at },
    contact_list_members: hasContact && { ...own, contact_id, list_id: 'entity_main', is_default: 1 },
  };
}

/**
 * Has the server analyse some contracts, then copies their rows under other names, dates and roles, which saves hours.
 * Gives the time that it takes to evaluate every entity's flags, as a change of settings does.
 */
export async function fillEntities({ call, uploadDpa, db, isPostgres }, total) {
  for (const file of namedContracts().slice(0, ANALYSED))
    await call('/api/upload_que/functions', { upload_que_id: await uploadDpa(file), function: 'process' });
  while ((await call('/api/entity/get_all', { status: 'Processing' })).total > 0) await sleep(200);

  const [entities, dpas] = await Promise.all(
    ['entities', 'dpas'].map((table) => db.selectFrom(table).selectAll().execute()),
  );
  const copies = Array.from({ length: total - entities.length }, (_, index) => {
    const entity = entities[index % entities.length];
    return copyOf(
      entity,
      dpas.find(({ id }) => id === entity.active_dpa_id),
      index,
      total,
    );
  });
  await db.transaction().execute(async (tx) => {
    for (const table of Object.keys(copies[0])) {
      const rows = copies.map((copy) => copy[table]).filter(Boolean);
      while (rows.length > 0) await tx.insertInto(table).values(rows.splice(0, ROWS_PER_STATEMENT)).execute();
    }
  });
  // As autovacuum would within a minute.
  const settle = () => isPostgres && sql`vacuum analyze`.execute(db);
  await settle();
  const evaluation = await milliseconds(() => call('/api/flags/list_update', { flag_list_to_update: 'all' }));
  await settle();
  return evaluation;
}

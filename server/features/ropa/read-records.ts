import type { RopaRecord } from '#contract/ropa';
import { groupBy } from '#contract/rules/group-by';
import { completenessOf, recordName } from '#contract/rules/ropa';
import { readTransfers } from '#server/features/transfers/store';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { listRegisterRows, recordFieldsOf, type RecordRow } from './store';

/** Beyond this, reading all of the account's links and transfers is simpler than naming each record. */
const FEW = 100;

/** Every screen, export and action item reads records through this. */
export async function describeRecords(db: Db, accountId: string, rows: RecordRow[]): Promise<RopaRecord[]> {
  if (rows.length === 0) return [];
  const ids = rows.length <= FEW ? rows.map(({ id }) => id) : undefined;
  const transfersOf = await readTransfers(db, accountId, ids);
  const links = db
    .selectFrom('ropa_links as link')
    .innerJoin('entities', 'entities.id', 'link.entity_id')
    .select(['record_id', 'entity_id', 'entity_name'])
    .where('link.account_id', '=', accountId)
    .orderBy('name_key')
    .orderBy('entity_id');
  const linksOf = groupBy(
    await (ids ? links.where('record_id', 'in', ids) : links).execute(),
    (link) => link.record_id,
  );

  return rows.map((row) => {
    const said = { ...recordFieldsOf(row), transfers: transfersOf(row) };
    return {
      ...said,
      ropa_id: row.id,
      name: recordName(said),
      entity_id: row.entity_id,
      linked_entities: linksOf(row.id).map(({ entity_id, entity_name }) => ({ entity_id, entity_name })),
      completeness: completenessOf(said),
      sources: fromJson(row.sources),
      confirmed_by: row.confirmed_by,
      confirmed_at: row.confirmed_at,
    };
  });
}

export async function describeRecord(db: Db, row: RecordRow): Promise<RopaRecord> {
  return found((await describeRecords(db, row.account_id, [row]))[0], 'record');
}

const names = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
export const byName = (a: RopaRecord, b: RopaRecord): number => names.compare(a.name, b.name);

/** The custom records and those of active entities, by name. */
export async function readRegister(db: Db, accountId: string): Promise<RopaRecord[]> {
  return (await describeRecords(db, accountId, await listRegisterRows(db, accountId))).toSorted(byName);
}

import { sql, type Selectable } from 'kysely';
import type { FieldSources, RopaFields } from '#contract/ropa';
import { recordName, type RopaTexts } from '#contract/rules/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { toJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import type { Subject } from '#server/platform/history';

export type RecordRow = Selectable<Tables['ropa_records']>;

/** A custom record or an entity's. */
export async function getRecordRow(db: Db, accountId: string, recordId: string): Promise<RecordRow> {
  const row = db.selectFrom('ropa_records').selectAll().where('account_id', '=', accountId).where('id', '=', recordId);
  return found(await row.executeTakeFirst(), 'record');
}

export async function getCustomRow(db: Db, accountId: string, recordId: string): Promise<RecordRow> {
  const row = await getRecordRow(db, accountId, recordId);
  return found(row.entity_id ? undefined : row, 'record');
}

/** An entity's records, with any side that its role no longer has; or, for null, the custom ones. */
export function listRecordRows(db: Db, accountId: string, entityId: string | null): Promise<RecordRow[]> {
  return db
    .selectFrom('ropa_records')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('entity_id', entityId ? '=' : 'is', entityId)
    .orderBy('user_role')
    .orderBy('created_at')
    .execute();
}

const REGISTER_COLUMNS = [
  ...ROPA_TEXT_FIELDS,
  'id',
  'account_id',
  'created_at',
  'entity_id',
  'user_role',
  'review_date',
  'last_updated',
  'named_transfers',
  'confirmed_by',
  'confirmed_at',
] as const;

/**
 * What the company processes today: an archived entity's records are left out, as is a side that it no longer has.
 * So are the sources, whose quotes outweigh all the rest and which only an entity's own tab shows.
 */
export function listRegisterRows(db: Db, accountId: string): Promise<RecordRow[]> {
  return db
    .selectFrom('ropa_records as record')
    .leftJoin('entities as entity', 'entity.id', 'record.entity_id')
    .select(REGISTER_COLUMNS.map((column) => `record.${column}` as const))
    .select(sql.lit(toJson<FieldSources>({})).as('sources'))
    .where('record.account_id', '=', accountId)
    .where((eb) => {
      const hasSide = eb('entity.user_role', '=', 'Both').or('entity.user_role', '=', eb.ref('record.user_role'));
      return eb.or([eb('record.entity_id', 'is', null), eb.and([eb('entity.active', '=', 1), hasSide])]);
    })
    .orderBy('record.created_at')
    .execute();
}

export async function countDrafting(db: Db, accountId: string): Promise<number> {
  const drafts = db.selectFrom('ropa_drafts').select('record_id').where('account_id', '=', accountId);
  return (await drafts.where('status', '=', 'processing').execute()).length;
}

export function recordFieldsOf(record: RopaFields): RopaFields {
  const texts = Object.fromEntries(ROPA_TEXT_FIELDS.map((field) => [field, record[field]])) as RopaTexts;
  return { ...texts, user_role: record.user_role, review_date: record.review_date, last_updated: record.last_updated };
}

export function subjectOf(row: RecordRow): Subject {
  const subjectName = row.entity_id ? row.user_role : recordName(row);
  return { subject: 'ropa', subjectId: row.id, subjectName, entityId: row.entity_id };
}

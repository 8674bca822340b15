import type { Selectable } from 'kysely';
import { sidesOf, type Side } from '#contract/rules/ropa';
import type { EntityRow } from '#server/features/entities/store';
import { listRecordRows, type RecordRow } from '#server/features/ropa/store';
import type { Db, Tables } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';

export type DraftRow = Selectable<Tables['ropa_drafts']>;

/** Most entities are vendors, so until there is a role the record is a controller's. The register leaves it out. */
export function sidesOfEntity({ user_role }: EntityRow): [Side, ...Side[]] {
  const [first = 'Controller', ...others] = sidesOf(user_role);
  return [first, ...others];
}

export function chooseSide(entity: EntityRow, wanted: Side | undefined): Side {
  const sides = sidesOfEntity(entity);
  if (!wanted || sides.includes(wanted)) return wanted ?? sides[0];
  throw new Refusal(409, `Your role towards this entity is not ${wanted}. Change the role first.`, { field: 'side' });
}

export async function findSide(db: Db, entity: EntityRow, side: Side): Promise<RecordRow | undefined> {
  return (await listRecordRows(db, entity.account_id, entity.id)).find(({ user_role }) => user_role === side);
}

export async function getSide(db: Db, entity: EntityRow, side: Side): Promise<RecordRow> {
  const row = await findSide(db, entity, side);
  if (!row) throw new Refusal(409, 'This entity has no such record of processing yet.');
  return row;
}

export function findDraft(db: Db, accountId: string, recordId: string): Promise<DraftRow | undefined> {
  return db
    .selectFrom('ropa_drafts')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('record_id', '=', recordId)
    .executeTakeFirst();
}

export function listDrafts(db: Db, { account_id, id }: EntityRow): Promise<DraftRow[]> {
  return db
    .selectFrom('ropa_drafts as draft')
    .innerJoin('ropa_records as record', 'record.id', 'draft.record_id')
    .selectAll('draft')
    .where('record.account_id', '=', account_id)
    .where('record.entity_id', '=', id)
    .execute();
}

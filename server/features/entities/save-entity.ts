import { randomUUID } from 'node:crypto';
import { fold } from '#contract/rules/fold';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { recordChange, recordFieldChanges } from '#server/platform/history';
import type { EntityRow } from './store';

export type EntityFields = Pick<
  EntityRow,
  'entity_name' | 'entity_legal_name' | 'entity_address' | 'entity_phone_number' | 'user_role' | 'effective_date'
>;

export async function createEntity(
  tx: Tx,
  author: Author,
  fields: EntityFields,
  from: { dpaId: string; awaitedFields: string[] },
): Promise<string> {
  const id = randomUUID();
  await tx
    .insertInto('entities')
    .values({
      ...fields,
      id,
      account_id: author.accountId,
      name_key: fold(fields.entity_name),
      active: 1,
      active_dpa_id: from.dpaId,
      awaited_fields: toJson(from.awaitedFields),
      created_at: now(),
    })
    .execute();
  await recordChange(tx, author, { subject: 'entity', subjectId: id, entityId: id, action: 'created', after: fields });
  return id;
}

/** A field that has been set is no longer awaited, so no later analysis writes over it. */
export async function updateEntity(
  tx: Tx,
  author: Author,
  entity: EntityRow,
  changes: Partial<EntityFields>,
  reason?: string,
): Promise<void> {
  const stillAwaited = fromJson(entity.awaited_fields).filter((field) => !(field in changes));
  await tx
    .updateTable('entities')
    .set({
      ...changes,
      name_key: fold(changes.entity_name ?? entity.entity_name),
      awaited_fields: toJson(stillAwaited),
    })
    .where('id', '=', entity.id)
    .execute();
  await recordFieldChanges<EntityFields>(tx, author, {
    subject: 'entity',
    subjectId: entity.id,
    entityId: entity.id,
    before: entity,
    after: changes,
    reason,
  });
}

export async function setActiveDpa(tx: Tx, author: Author, entity: EntityRow, dpaId: string): Promise<void> {
  await tx.updateTable('entities').set({ active_dpa_id: dpaId }).where('id', '=', entity.id).execute();
  const [before, after] = [{ active_dpa: entity.active_dpa_id }, { active_dpa: dpaId }];
  await recordFieldChanges(tx, author, { subject: 'entity', subjectId: entity.id, entityId: entity.id, before, after });
}

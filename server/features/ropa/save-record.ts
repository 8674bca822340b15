import { randomUUID } from 'node:crypto';
import type { FieldSources, NewRecord, RecordChanges, RopaFields } from '#contract/ropa';
import { BLANK_TEXTS } from '#contract/rules/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { getEntity } from '#server/features/entities/store';
import { readNamedTransfers } from '#server/features/transfers/read-named-transfers';
import { insertTransfer } from '#server/features/transfers/save-transfer';
import type { Author } from '#server/platform/actor';
import { now, today } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { recordChange, recordFieldChanges } from '#server/platform/history';
import { linkEntities } from './link-entities';
import { recordFieldsOf, subjectOf, type RecordRow } from './store';

interface Origin {
  /** For the fields that were drafted rather than typed. */
  sources?: FieldSources;
  /** For the history, such as the file that it was imported from. */
  reason?: string;
}

/** With an `entityId` it is that entity's record for the side in `user_role`, and otherwise a custom record. */
export async function createRecord(
  tx: Tx,
  author: Author,
  { linked_entities = [], transfers = [], ...given }: NewRecord,
  { entityId, sources = {}, reason }: Origin & { entityId?: string } = {},
): Promise<RecordRow> {
  if (entityId) await getEntity(tx, author.accountId, entityId);
  const fields: RopaFields = { ...BLANK_TEXTS, user_role: '', review_date: null, last_updated: today(), ...given };
  const row: RecordRow = {
    ...recordFieldsOf(fields),
    id: randomUUID(),
    account_id: author.accountId,
    created_at: now(),
    entity_id: entityId ?? null,
    named_transfers: toJson(readNamedTransfers(fields)),
    sources: toJson(sources),
    confirmed_by: null,
    confirmed_at: null,
  };
  await tx.insertInto('ropa_records').values(row).execute();
  if (linked_entities.length > 0) await linkEntities(tx, row, linked_entities);
  for (const transfer of transfers) await insertTransfer(tx, row, transfer);
  await recordChange(tx, author, { ...subjectOf(row), action: 'created', after: given, reason });
  return row;
}

/**
 * A changed field loses its source, unless it is given a new one. Drafted text has yet to be read by a person, so it
 * withdraws the record's confirmation.
 */
export async function updateRecord(
  tx: Tx,
  author: Author,
  row: RecordRow,
  { linked_entities, ...changes }: RecordChanges,
  { sources = {}, reason }: Origin = {},
): Promise<RecordRow> {
  const before = recordFieldsOf(row);
  const after = { ...before, ...changes };
  const changed = ROPA_TEXT_FIELDS.filter((field) => after[field] !== before[field]);
  const kept = fromJson(row.sources);
  for (const field of changed) delete kept[field];
  const links = linked_entities && (await linkEntities(tx, row, linked_entities));

  const columns = {
    ...recordFieldsOf(after),
    last_updated: changes.last_updated ?? today(),
    named_transfers: toJson(readNamedTransfers(after)),
    sources: toJson({ ...kept, ...sources }),
    ...(changed.some((field) => field in sources) && { confirmed_by: null, confirmed_at: null }),
  };
  await tx.updateTable('ropa_records').set(columns).where('id', '=', row.id).execute();
  const saved = { ...row, ...columns };
  await recordFieldChanges(tx, author, {
    ...subjectOf(saved),
    before: { ...before, linked_entities: links?.before },
    after: { ...after, linked_entities: links?.after },
    reason,
  });
  return saved;
}

export async function confirmRecord(tx: Tx, author: Author, row: RecordRow): Promise<void> {
  await tx
    .updateTable('ropa_records')
    .set({ confirmed_by: author.name, confirmed_at: now() })
    .where('id', '=', row.id)
    .execute();
  await recordChange(tx, author, { ...subjectOf(row), action: 'confirmed' });
}

/** The history keeps what it said. */
export async function deleteRecord(tx: Tx, author: Author, row: RecordRow): Promise<void> {
  await tx.deleteFrom('ropa_records').where('id', '=', row.id).execute();
  await recordChange(tx, author, { ...subjectOf(row), action: 'deleted', before: recordFieldsOf(row) });
}

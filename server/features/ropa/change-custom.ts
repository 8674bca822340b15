import { isDeepStrictEqual } from 'node:util';
import type { RecordChanges } from '#contract/ropa';
import { transferFieldsOf } from '#server/features/transfers/store';
import type { Author } from '#server/platform/actor';
import { today } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged } from '#server/platform/errors';
import { describeRecord } from './read-records';
import { createRecord, updateRecord } from './save-record';
import { recordFieldsOf, type RecordRow } from './store';

type Value = RecordChanges[keyof RecordChanges];

interface FieldChange {
  field_to_update: keyof RecordChanges;
  update_data: Value;
  previous_data?: Value;
}

const comparable = (value: Value): Value => (Array.isArray(value) ? value.toSorted() : value);

/** Agreeing with a colleague is no conflict, and neither is a save that is sent twice. */
export async function changeField(tx: Tx, author: Author, row: RecordRow, change: FieldChange): Promise<void> {
  const { field_to_update: field, update_data, previous_data } = change;
  const current =
    field === 'linked_entities' ? (await describeRecord(tx, row))[field].map(({ entity_id }) => entity_id) : row[field];
  if (isDeepStrictEqual(comparable(update_data), comparable(current))) return;
  assertUnchanged(field, comparable(previous_data), comparable(current));
  await updateRecord(tx, author, row, { [field]: update_data });
}

/** An assessment is of one activity's data, so the copy's transfers have none. */
export async function duplicateRecord(tx: Tx, author: Author, row: RecordRow): Promise<RecordRow> {
  const { name, linked_entities, transfers } = await describeRecord(tx, row);
  const copy = {
    ...recordFieldsOf(row),
    activity_name: `${name} (copy)`,
    last_updated: today(),
    linked_entities: linked_entities.map(({ entity_id }) => entity_id),
    transfers: transfers
      .filter(({ transfer_id }) => transfer_id)
      .map((transfer) => ({ ...transferFieldsOf(transfer), assessment_id: null, assessment_reference: '' })),
  };
  return createRecord(tx, author, copy, { reason: `Copied from “${name}”` });
}

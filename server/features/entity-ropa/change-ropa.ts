import type { RopaChange } from '#contract/entity-ropa';
import type { RopaFields } from '#contract/ropa';
import type { ContactListId } from '#contract/rules/contact-lists';
import { changeList } from '#server/features/contacts/change-list';
import { updateEntity } from '#server/features/entities/save-entity';
import type { EntityRow } from '#server/features/entities/store';
import { changeField } from '#server/features/ropa/change-custom';
import { confirmRecord } from '#server/features/ropa/save-record';
import type { RecordRow } from '#server/features/ropa/store';
import type { Author } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged, Refusal } from '#server/platform/errors';
import { contactsByList, followingParty, startRecord } from './follow-party';
import { chooseSide, findDraft } from './store';

async function setMembers(
  tx: Tx,
  author: Author,
  entity: EntityRow,
  list_id: ContactListId,
  { update_data: wanted, previous_data }: { update_data: string[]; previous_data?: string[] },
): Promise<void> {
  const members = (await contactsByList(tx, entity))(list_id).map(({ contact_id }) => contact_id);
  assertUnchanged('update_data', previous_data?.toSorted(), members.toSorted());
  await followingParty(tx, author, entity.id, async () => {
    for (const contact_id of new Set([...wanted, ...members])) {
      const list_function = wanted.includes(contact_id) ? 'add' : 'remove';
      await changeList(tx, author, { entity_id: entity.id, list_id, list_function, contact_id });
    }
  });
}

export async function changeRopa(tx: Tx, author: Author, entity: EntityRow, change: RopaChange): Promise<void> {
  switch (change.field_to_update) {
    case 'user_role':
      assertUnchanged('user_role', change.previous_data, entity.user_role);
      return updateEntity(tx, author, entity, { user_role: change.update_data });
    case 'dpo_list':
      return setMembers(tx, author, entity, 'entity_dpo', change);
    case 'eu_rep_list':
      return setMembers(tx, author, entity, 'entity_eu_rep', change);
    default: {
      const { field_to_update, update_data, previous_data } = change;
      const row = await startRecord(tx, author, entity, chooseSide(entity, change.side));
      // A draft that arrived while a person was typing gives way to them.
      const isDrafted = field_to_update in fromJson(row.sources);
      return changeField(tx, author, row, {
        field_to_update,
        update_data,
        previous_data: isDrafted ? undefined : previous_data,
      });
    }
  }
}

/** Nobody vouches for words that they have not seen. */
export async function confirmAsSeen(
  tx: Tx,
  author: Author,
  row: RecordRow,
  seen: Partial<RopaFields> = {},
): Promise<void> {
  if ((await findDraft(tx, row.account_id, row.id))?.status === 'processing')
    throw new Refusal(409, 'The record is being generated. Confirm it once you have read the result.');
  if ((Object.keys(seen) as (keyof RopaFields)[]).some((field) => seen[field] !== row[field]))
    throw new Refusal(409, 'The record has just changed. Read it again before you confirm it.', { code: 'conflict' });
  await confirmRecord(tx, author, row);
}

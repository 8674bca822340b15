import { contractListType } from '#contract/rules/notifications';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { getNotification, noteChange } from '../store';
import { addMembers } from './edit-recipients';
import { readLists } from './lists';

/** Each is written to at the contacts named for the draft's purpose, with the buttons that its contract calls for. */
export async function addEntities(tx: Tx, actor: Actor, draftId: string, entityIds: string[]): Promise<void> {
  const draft = await getNotification(tx, actor.accountId, draftId);
  const { notification_category: category, button_type } = draft;
  const lists = await readLists(tx, actor.accountId);
  const wanted = new Set(entityIds);
  const members = lists.entities
    .filter(({ entity_id }) => wanted.has(entity_id))
    .map((entity) => ({
      ...lists.addresseesOf(entity, category),
      type: contractListType(entity.subProcessorList, category, button_type),
    }));
  await addMembers(tx, draft, members);
  await noteChange(tx, actor, draft.id, { action: 'add_list', after: { entities: members.length } });
}

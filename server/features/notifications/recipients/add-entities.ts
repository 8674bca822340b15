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
  const termsOf = new Map(lists.entities.map((entity) => [entity.entity_id, entity.subProcessorList]));
  const members = entityIds.map((entity_id) => ({
    ...lists.addresseesOf({ entity_id }, category),
    type: contractListType(termsOf.get(entity_id) ?? 'terms_unknown', category, button_type),
  }));
  await addMembers(tx, draft, members);
  await noteChange(tx, actor, draft.id, { action: 'add_list', after: { entities: members.length } });
}

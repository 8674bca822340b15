import type { z } from 'zod';
import type { recipientCalls } from '#contract/notifications-recipients';
import type { NotificationType } from '#contract/rules/notification-types';
import { contractListType, startingType } from '#contract/rules/notifications';
import { getContact } from '#server/features/contacts/store';
import type { Actor } from '#server/platform/actor';
import { inBatches } from '#server/platform/database/batches';
import type { Tx } from '#server/platform/database/schema';
import { assertDraft, getNotification, noteChange, type NotificationRow } from '../store';
import { isFromContracts, readLists, type Member } from './lists';
import { namedEntity, NOBODY } from './store';

type Edit = z.output<(typeof recipientCalls)['/api/notification/recipients_edit']['input']>;
type Status = 'added' | 'cleared' | 'done';

const KEY = ['notification_id', 'entity_id', 'contact_id'] as const;

/** `type` replaces each member's own. A member with nobody to write to is added too, so that it is seen. */
export async function addMembers(
  tx: Tx,
  { id: notification_id, account_id, button_type }: NotificationRow,
  members: Member[],
  type?: NotificationType | null,
): Promise<void> {
  const rows = members.flatMap(({ entity_id, contactIds, type: own }) => {
    const notification_type = type ?? (own || startingType(button_type));
    const ids = contactIds.length > 0 ? contactIds : [NOBODY];
    return ids.map((contact_id) => ({ account_id, notification_id, entity_id, contact_id, notification_type }));
  });
  for (const batch of inBatches(rows)) {
    // Someone on two lists keeps the fuller set of buttons, so that a request for consent is not lost.
    await tx
      .insertInto('notification_recipients')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(KEY)
          .doUpdateSet((eb) => ({ notification_type: eb.ref('excluded.notification_type') }))
          .whereRef('excluded.notification_type', '>', 'notification_recipients.notification_type')
          .where('excluded.notification_type', '>', 1),
      )
      .execute();
  }
}

async function addList(
  tx: Tx,
  draft: NotificationRow,
  { contact_list_to_add: listId, notification_type }: Extract<Edit, { contact_list_to_add: string }>,
): Promise<void> {
  const { account_id, notification_category, button_type } = draft;
  const members = (await readLists(tx, account_id)).membersOf(listId);
  const listType = isFromContracts(listId) ? contractListType(listId, notification_category, button_type) : null;
  await addMembers(tx, draft, members, notification_type ?? listType);
}

async function apply(tx: Tx, draft: NotificationRow, edit: Edit): Promise<Status> {
  const { id: notification_id, account_id } = draft;
  const scope = {
    notification_id,
    ...('entity_id' in edit && { entity_id: edit.entity_id }),
    ...('contact_id' in edit && edit.contact_id && { contact_id: edit.contact_id }),
  };
  switch (edit.recipient_list_function) {
    case 'add_list':
      await addList(tx, draft, edit);
      return 'added';
    case 'add_contact': {
      const { entity_id, contact_id, notification_type } = edit;
      const placeholder = { notification_id, entity_id, contact_id: NOBODY };
      await tx
        .deleteFrom('notification_recipients')
        .where((eb) => eb.and(placeholder))
        .execute();
      await tx
        .insertInto('notification_recipients')
        .values({ account_id, notification_id, entity_id, contact_id, notification_type })
        .onConflict((conflict) => conflict.columns(KEY).doUpdateSet({ notification_type }))
        .execute();
      return 'added';
    }
    case 'set_notification_type': {
      const { notification_type } = edit;
      await tx
        .updateTable('notification_recipients')
        .set({ notification_type })
        .where((eb) => eb.and(scope))
        .execute();
      return 'done';
    }
    default:
      await tx
        .deleteFrom('notification_recipients')
        .where((eb) => eb.and(scope))
        .execute();
      return edit.recipient_list_function === 'clear_list' ? 'cleared' : 'done';
  }
}

export async function editRecipients(tx: Tx, actor: Actor, edit: Edit): Promise<Status> {
  const draft = await getNotification(tx, actor.accountId, edit.notification_id);
  if ('entity_id' in edit) {
    const { entity_id, contact_id } = edit;
    await (contact_id
      ? getContact(tx, actor.accountId, { entity_id, contact_id })
      : namedEntity(tx, actor.accountId, entity_id));
  }
  await assertDraft(tx, draft);
  const status = await apply(tx, draft, edit);
  await noteChange(tx, actor, draft.id, { action: edit.recipient_list_function, after: edit });
  return status;
}

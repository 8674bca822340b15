import { isDeepStrictEqual } from 'node:util';
import type { Updateable } from 'kysely';
import type { z } from 'zod';
import type { DraftField, notificationCalls } from '#contract/notifications';
import type { Actor } from '#server/platform/actor';
import { toJson } from '#server/platform/database/json';
import type { Tables, Tx } from '#server/platform/database/schema';
import { assertDraft, fieldsOf, getNotification, noteChange } from '../store';
import { cleanText } from './clean-text';
import { assertNoConflict } from './conflict';
import { chooseTemplate, wordingOf } from './templates';

type Edit = z.output<(typeof notificationCalls)['/api/notification/setup_edit_notification']['input']>;

/** A sent email keeps its own copy of its words, so these change only what has yet to go. */
const OUTLIVE_THE_DRAFT: DraftField[] = ['notification_name', 'start_date', 'merge_values'];

async function columnsFor(tx: Tx, accountId: string, edit: Edit): Promise<Updateable<Tables['notifications']>> {
  switch (edit.field_to_update) {
    case 'notification_template': {
      const template = await chooseTemplate(tx, accountId, ({ template_id }) => template_id === edit.update_info);
      return { ...wordingOf(template), notification_template: template.template_id };
    }
    case 'include_address':
      return { include_address: Number(edit.update_info) };
    case 'merge_values':
      return { merge_values: toJson(edit.update_info) };
    default:
      return { [edit.field_to_update]: edit.update_info };
  }
}

/** Gives the value as it was stored. */
export async function editDraft(tx: Tx, actor: Actor, given: Edit): Promise<unknown> {
  const isText = given.field_to_update === 'notification_main_text';
  const edit = isText ? { ...given, update_info: cleanText(given.update_info) } : given;
  const { field_to_update: field, update_info: after } = edit;
  const notification = await getNotification(tx, actor.accountId, edit.notification_id);
  if (!OUTLIVE_THE_DRAFT.includes(field)) await assertDraft(tx, notification);
  const before = fieldsOf(notification)[field];
  assertNoConflict(field, edit.previous_data, before, after);

  const columns = await columnsFor(tx, actor.accountId, edit);
  await tx.updateTable('notifications').set(columns).where('id', '=', notification.id).execute();
  if (!isDeepStrictEqual(before, after))
    await noteChange(tx, actor, notification.id, { action: 'updated', field, before, after });
  return after;
}

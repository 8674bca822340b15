import type { recipientCalls } from '#contract/notifications-recipients';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { pageOf } from '#server/platform/paging';
import { getNotification } from '../store';
import { editRecipients } from './edit-recipients';
import { describeLists, readLists } from './lists';
import { listRecipients, withoutAddress } from './store';

export const recipientRoutes: Handlers<typeof recipientCalls> = {
  async '/api/contact_lists/get_lists'({ db, actor }) {
    const lists = await readLists(db, actor.accountId);
    return {
      contact_lists: describeLists(lists),
      no_entities_missing_role: lists.entities.filter(({ hasRole }) => !hasRole).length,
    };
  },

  async '/api/notification/recipients_get'({ db, actor }, { notification_id, ...paging }) {
    const all = await listRecipients(db, (await getNotification(db, actor.accountId, notification_id)).id);
    return {
      notification_recipient_list: pageOf(all, paging),
      total: all.length,
      without_address: withoutAddress(all),
    };
  },

  async '/api/notification/recipients_edit'({ db, actor }, edit) {
    return { status: await write(db, actor.accountId, (tx) => editRecipients(tx, actor, edit)) };
  },
};

import type { actionItemCalls } from '#contract/action-items';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { assignItems, dismissItems, reopenItems } from './change-items';
import { countItems, listFlagged, listItems } from './list-items';
import { reviewNotableItems } from './review-items';
import { listPeople } from './store';

export const actionItemRoutes: Handlers<typeof actionItemCalls> = {
  '/api/flags/list_get': ({ db, actor }) => listFlagged(db, actor),

  async '/api/action_items/get_counts'({ db, actor }) {
    return {
      counts: await countItems(db, actor, await reviewNotableItems(db, actor.accountId)),
      people: await listPeople(db, actor.accountId),
    };
  },

  '/api/action_items/get_list': ({ db, actor }, query) => listItems(db, actor, query),

  async '/api/action_items/assign'({ db, actor }, { keys, ...assignment }) {
    await write(db, actor.accountId, (tx) => assignItems(tx, actor, keys, assignment));
    return { status: 'updated' };
  },

  async '/api/action_items/dismiss'({ db, actor }, { keys, reason }) {
    await write(db, actor.accountId, (tx) => dismissItems(tx, actor, keys, reason));
    return { status: 'updated' };
  },

  async '/api/action_items/reopen'({ db, actor }, { keys }) {
    await write(db, actor.accountId, (tx) => reopenItems(tx, actor, keys));
    return { status: 'updated' };
  },
};

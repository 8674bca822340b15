import type { queueCalls } from '#contract/notifications-queue';
import { getCompanyInfo } from '#server/features/account/store';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { pageOf } from '#server/platform/paging';
import { listSent } from '../answers/list-sent';
import { send } from '../sending/send';
import { getNotification, isDraft, isInQueue, lacksAddress, noteChange } from '../store';
import { addToQueue } from './add-to-queue';
import { createQueue } from './create-queue';
import { describeQueue } from './describe-queue';
import { dropUnsent } from './drop-unsent';
import { editItem } from './edit-item';
import { listEntities } from './items';
import { recordService } from './record-service';

export const queueRoutes: Handlers<typeof queueCalls> = {
  async '/api/notification/que_create'({ db, actor }, { notification_id }) {
    await write(db, actor.accountId, async (tx) =>
      createQueue(tx, actor, await getNotification(tx, actor.accountId, notification_id)),
    );
    return { status: 'created', without_address: await listEntities(db, notification_id, lacksAddress) };
  },

  async '/api/notification/que_cancel'({ db, actor }, { notification_id }) {
    await write(db, actor.accountId, async (tx) => {
      const { id } = await getNotification(tx, actor.accountId, notification_id);
      await dropUnsent(tx, id);
      if (!(await isDraft(tx, id)))
        throw new Refusal(409, 'Part of this has been sent, so it cannot become a draft again.');
      await noteChange(tx, actor, id, { action: 'unqueued' });
    });
    return { status: 'updated' };
  },

  async '/api/notification/que_add_entities'({ db, actor }, { notification_id, entity_ids }) {
    await write(db, actor.accountId, async (tx) =>
      addToQueue(tx, actor, await getNotification(tx, actor.accountId, notification_id), entity_ids),
    );
    return { status: 'added' };
  },

  async '/api/notification/que_get'({ db, actor }, { notification_id, ...query }) {
    const notification = await getNotification(db, actor.accountId, notification_id);
    const company = await getCompanyInfo(db, actor.accountId);
    const queued = await listEntities(db, notification_id, isInQueue);
    return {
      notification_que_list: await describeQueue(db, notification, company, pageOf(queued, query)),
      notification_sent_emails_list: query.function === 'all' ? (await listSent(db, notification_id)).sent_emails : [],
      total: queued.length,
      without_address: await listEntities(db, notification_id, lacksAddress),
      company_address: company.company_address,
    };
  },

  async '/api/notification/que_edit_item'(context, edit) {
    const { db, actor } = context;
    if (edit.function !== 'send_single')
      return { status: await write(db, actor.accountId, (tx) => editItem(tx, actor, edit)) };
    await send(context, edit);
    return { status: 'updated' };
  },

  async '/api/notification/send_que_add'(context, order) {
    const still_sending = await send(context, order);
    return { still_sending, sent_emails: (await listSent(context.db, order.notification_id)).sent_emails };
  },

  async '/api/notification/record_service'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => recordService(tx, actor, input));
    return { status: 'added' };
  },
};

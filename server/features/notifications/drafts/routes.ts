import type { notificationCalls, NotificationSummary } from '#contract/notifications';
import { byId } from '#contract/rules/by-id';
import { CATEGORIES, type Stage } from '#contract/rules/notifications';
import { getCompanyInfo } from '#server/features/account/store';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { signingName } from '../queue/write-letter';
import { addEntities } from '../recipients/add-entities';
import { namedEntity } from '../recipients/store';
import { fieldsOf, getNotification, listNotifications, summarise } from '../store';
import { cleanText } from './clean-text';
import { createDraft } from './create-draft';
import { deleteNotification } from './delete-notification';
import { editDraft } from './edit-draft';
import { sendTest } from './send-test';
import { deleteTemplate, listTemplates, saveTemplate } from './templates';

export const draftRoutes: Handlers<typeof notificationCalls> = {
  async '/api/notification/list_all'({ db, actor }) {
    const all: NotificationSummary[] = [];
    for (const row of await listNotifications(db, actor.accountId)) all.push(await summarise(db, row));
    const at = (stage: Stage): NotificationSummary[] => all.filter((one) => one.stage === stage);
    return { notifications: { drafts: at('draft'), que: at('que'), sent: at('sent') } };
  },

  async '/api/notification/setup_get_templates'({ db, actor }) {
    const templates = await listTemplates(db, actor.accountId);
    return {
      template_directory: byId(CATEGORIES, (category) =>
        templates.filter((one) => one.notification_category === category).map((one) => one.template_id),
      ),
      notification_templates: Object.fromEntries(templates.map((one) => [one.template_id, one])),
    };
  },

  async '/api/notification/setup_save_template'({ db, actor }, { notification_id, template_name }) {
    const source = await getNotification(db, actor.accountId, notification_id);
    const template_id = await write(db, actor.accountId, (tx) => saveTemplate(tx, actor, source, template_name));
    return { status: 'created', template_id };
  },

  async '/api/notification/setup_delete_template'({ db, actor }, { template_id }) {
    await write(db, actor.accountId, (tx) => deleteTemplate(tx, actor, template_id));
    return { status: 'deleted' };
  },

  '/api/notification/setup_new': ({ db, actor }, { entity_id, ...input }) =>
    write(db, actor.accountId, async (tx) => {
      const recipient = entity_id && (await namedEntity(tx, actor.accountId, entity_id));
      const notification_id = await createDraft(tx, actor, input);
      if (recipient) await addEntities(tx, actor, notification_id, [recipient.entity_id]);
      return { status: 'created' as const, notification_id };
    }),

  async '/api/notification/setup_get_notification'({ db, actor }, { notification_id }) {
    const row = await getNotification(db, actor.accountId, notification_id);
    const company = await getCompanyInfo(db, actor.accountId);
    const sender = { company_name: signingName(company), company_address: company.company_address };
    const links = db.selectFrom('incident_notices').select('incident_id');
    const incident = await links.where('notification_id', '=', notification_id).executeTakeFirst();
    return { ...(await summarise(db, row)), ...fieldsOf(row), ...sender, ...incident, notification_id };
  },

  async '/api/notification/setup_edit_notification'({ db, actor }, edit) {
    return { status: 'updated', saved: await write(db, actor.accountId, (tx) => editDraft(tx, actor, edit)) };
  },

  async '/api/notification/send_test_email'(context, { notification_id, test_email, fields, ...unsaved }) {
    const draft = {
      ...fieldsOf(await getNotification(context.db, context.actor.accountId, notification_id)),
      ...fields,
      ...unsaved,
    };
    return sendTest(context, { ...draft, notification_main_text: cleanText(draft.notification_main_text) }, test_email);
  },

  async '/api/notification/setup_delete_notification'({ db, actor }, { notification_id }) {
    await write(db, actor.accountId, async (tx) =>
      deleteNotification(tx, actor, await getNotification(tx, actor.accountId, notification_id)),
    );
    return { status: 'deleted' };
  },
};

import type { sentCalls } from '#contract/notifications-sent';
import { getEntity } from '#server/features/entities/store';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { emailsOf, getEmail, getLetter, toRecord } from '../emails';
import { namedEntity } from '../recipients/store';
import { resolveEmail } from '../sending/resolve-email';
import { sendReminders } from '../sending/send-reminders';
import { getNotification } from '../store';
import { exportEvidence } from './export-evidence';
import { assessGoLive, setTerms } from './go-live';
import { emailBehind } from './links';
import { listAnswers, listEntityNotices, listSent } from './list-sent';
import { answerByHand, answerByLink } from './record-answer';

export const answerRoutes: Handlers<typeof sentCalls> = {
  async '/api/notification/show_sent_emails'({ db, actor }, { notification_id, ...query }) {
    return listSent(db, (await getNotification(db, actor.accountId, notification_id)).id, query);
  },

  async '/api/entity/notification/get'({ db, actor }, { entity_id, notification_id }) {
    await namedEntity(db, actor.accountId, entity_id);
    if (notification_id) await getNotification(db, actor.accountId, notification_id);
    const all = await listEntityNotices(db, actor.accountId, entity_id);
    return { notifications: all.filter((one) => !notification_id || one.notification_id === notification_id) };
  },

  async '/api/notification/get_email'({ db, actor }, { email_id }) {
    const email = await getEmail(db, actor.accountId, email_id);
    const { subject, html, buttons } = await getLetter(db, email_id);
    return {
      ...toRecord(email, await emailsOf(db, email.notification_id, [email.entity_id])),
      notification_subject: subject,
      notification_main_text: html,
      buttons: buttons.map(({ label }) => label),
      answers: await listAnswers(db, actor.accountId, [email_id]),
    };
  },

  async '/api/notification/resolve_email'(context, input) {
    await write(context.db, context.actor.accountId, (tx) => resolveEmail(tx, context, input));
    context.dispatcher.wake();
    return { status: 'updated' };
  },

  async '/api/notification/send_reminders'({ db, actor, dispatcher }, { notification_id }) {
    const notification = await getNotification(db, actor.accountId, notification_id);
    const reminded = await write(db, actor.accountId, (tx) => sendReminders(tx, actor, notification));
    dispatcher.wake();
    return { status: 'success', reminded };
  },

  async '/api/notification/record_answer'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => answerByHand(tx, actor, input));
    return { status: 'updated' };
  },

  async '/api/notification/export_evidence'({ db, actor }, { notification_id }) {
    return exportEvidence(db, await getNotification(db, actor.accountId, notification_id));
  },

  async '/api/notification/get_go_live'({ db, actor }, { notification_id }) {
    return assessGoLive(db, await getNotification(db, actor.accountId, notification_id));
  },

  async '/api/notification/set_terms'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => setTerms(tx, actor, input));
    return { status: 'updated' };
  },

  async '/api/notification/get_question'({ db }, { token }) {
    const email = await emailBehind(db, token);
    const { subject, html, buttons, author } = await getLetter(db, email.id);
    const { entity_name, entity_legal_name } = await getEntity(db, email.account_id, email.entity_id);
    return {
      entity_name: entity_legal_name || entity_name,
      company_name: author.name,
      reply_address: author.address,
      notification_subject: subject,
      notification_main_text: html,
      buttons,
      response: email.response,
      responded_at: email.responded_at,
    };
  },

  async '/api/notification/respond'(context, { token, response, reason }) {
    await answerByLink(context, token, response, reason);
    return { status: 'success' };
  },
};

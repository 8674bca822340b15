import type { mailCalls } from '#contract/notifications-mail';
import { fileName } from '#server/platform/documents/plain-text';
import { found } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { isLoopback } from '#server/platform/is-loopback';
import { defaultSender } from '#server/platform/mail/compose';
import { isRejection } from '#server/platform/mail/mail';

const ENTRY = ['id as outbox_id', 'created_at as date', 'recipient as to', 'subject'] as const;

export const mailRoutes: Handlers<typeof mailCalls> = {
  async '/api/mail/get_status'({ config, mailer }) {
    return {
      has_mail_server: config.SMTP_URL !== undefined,
      sender: defaultSender(config).address,
      links_are_local: isLoopback(new URL(mailer.link('/')).hostname),
    };
  },

  async '/api/mail/test_connection'({ config, mailer }) {
    if (!config.SMTP_URL) return { connected: false, reply: 'No mail server is set. Set SMTP_URL and MAIL_FROM.' };
    const channel = await mailer.open({ isAwaited: true });
    if (isRejection(channel)) return { connected: false, reply: channel.detail };
    channel.close();
    return { connected: true, reply: channel.greeting };
  },

  async '/api/mail/outbox_list'({ db, actor }, { page, recordsPerPage }) {
    const all = db.selectFrom('outbox').where('account_id', '=', actor.accountId);
    const newestFirst = all.select(ENTRY).orderBy('created_at', 'desc').orderBy('id');
    const { total } = await all.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    return {
      total,
      outbox: await newestFirst
        .limit(recordsPerPage)
        .offset((page - 1) * recordsPerPage)
        .execute(),
    };
  },

  async '/api/mail/outbox_get'({ db, actor }, { outbox_id }) {
    const query = db
      .selectFrom('outbox')
      .select([...ENTRY, 'text', 'eml'])
      .where('account_id', '=', actor.accountId);
    const mail = found(await query.where('id', '=', outbox_id).executeTakeFirst(), 'email');
    const content_base64 = Buffer.from(mail.eml).toString('base64');
    return {
      ...mail,
      file: {
        file_name: fileName(`${mail.to} ${mail.subject}`, 'eml'),
        content_type: 'message/rfc822',
        content_base64,
      },
    };
  },
};

import { now } from '../clock';
import type { Config } from '../config';
import type { Db } from '../database/schema';
import { compose } from './compose';
import type { Channel } from './mail';

/** Stands where the mail server would, and delivers nothing. */
export function outboxChannel(db: Db, config: Config): Channel {
  return {
    greeting: '',
    isOpen: () => true,
    close: () => undefined,
    async send(mail) {
      const { text, raw } = await compose(config, mail);
      const content = {
        created_at: now(),
        recipient: mail.to.address,
        subject: mail.subject,
        text,
        eml: raw.toString(),
      };
      await db
        .insertInto('outbox')
        .values({ id: mail.id, account_id: mail.accountId, ...content })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(content))
        .execute();
      return { result: 'outbox', detail: 'No mail server is set' };
    },
  };
}

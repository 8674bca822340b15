import pLimit from 'p-limit';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import type { Claim, Ledger } from '#server/platform/mail/dispatcher';
import type { Services } from '#server/platform/services';
import { addLink, linkedButtons } from '../answers/links';
import { getLetter } from '../emails';
import { afterRejection, settle } from './settle';

/** Every change of state names the state that it expects, so that two processes cannot both make it. */
export function notificationLedger({ db, mailer }: Services): Ledger {
  // Side by side, two connections would pick the same email, and the loser would take the queue for empty.
  const inTurn = pLimit(1);
  const emails = db.selectFrom('notification_emails');
  const due = (): typeof emails => emails.where('state', '=', 'queued').where('due_at', '<=', now());

  async function claim(tx: Tx): Promise<Claim | undefined> {
    const email = await tx
      .updateTable('notification_emails')
      .set((eb) => ({ state: 'sending', attempts: eb('attempts', '+', 1), attempted_at: now() }))
      .where('id', '=', due().select('id').orderBy('urgency').orderBy('due_at').limit(1))
      .where('state', '=', 'queued')
      .returningAll()
      .executeTakeFirst();
    if (!email) return undefined;

    const messageId = email.message_id ?? mailer.messageId(email.id);
    if (!email.message_id)
      await tx.updateTable('notification_emails').set({ message_id: messageId }).where('id', '=', email.id).execute();
    const { buttons, ...letter } = await getLetter(tx, email.id);
    return {
      mail: {
        ...letter,
        id: email.id,
        accountId: email.account_id,
        messageId,
        to: { name: email.name, address: email.email },
        buttons: buttons.length > 0 ? linkedButtons(mailer, buttons, await addLink(tx, email)) : [],
      },
      settle: (outcome) => write(db, email.account_id, (later) => settle(later, email, letter.subject, outcome)),
    };
  }

  return {
    claim: () => inTurn(() => db.transaction().execute(claim)),

    async survey(limit) {
      const claimed = await emails.select('id').where('state', '=', 'sending').limit(1).execute();
      return { due: (await due().select('id').limit(limit).execute()).length, hasClaims: claimed.length > 0 };
    },

    async abandonClaims() {
      await db
        .updateTable('notification_emails')
        .set({ state: 'unknown', detail: 'Proviso stopped before the mail server had replied' })
        .where('state', '=', 'sending')
        .execute();
    },

    async rejectDue(rejection) {
      for (const kind of await due()
        .select(['attempts', 'fallback_state'])
        .distinct()
        .orderBy('attempts', 'desc')
        .execute()) {
        await db
          .updateTable('notification_emails')
          .set(afterRejection({ ...kind, attempts: kind.attempts + 1 }, rejection))
          .where('state', '=', 'queued')
          .where('due_at', '<=', now())
          .where('attempts', '=', kind.attempts)
          .where('fallback_state', kind.fallback_state ? '=' : 'is', kind.fallback_state)
          .execute();
      }
    },
  };
}

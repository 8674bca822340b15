import { now } from '#server/platform/clock';
import { fromJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import type { Claim, Ledger, Settlement } from '#server/platform/mail/ledger';
import type { Services } from '#server/platform/services';
import { addLink, linkedButtons } from '../answers/links';
import { afterRejection, settle } from './settle';

/** Every change of state names the state that it expects, so that two processes cannot both make it. */
export function notificationLedger({ db, mailer }: Services): Ledger {
  const emails = db.selectFrom('notification_emails');
  const due = (): typeof emails => emails.where('state', '=', 'queued').where('due_at', '<=', now());

  async function claim(tx: Tx): Promise<Claim | undefined> {
    const next = await tx
      .selectFrom('notification_emails as email')
      .innerJoin('notification_letters', 'email_id', 'email.id')
      .select(['id', 'email.account_id', 'name', 'email', 'reminder_of', 'message_id', 'due_at', 'letter'])
      .where('state', '=', 'queued')
      .where('due_at', '<=', now())
      .orderBy('urgency')
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
    if (!next) return undefined;

    const [messageId, attemptedAt] = [next.message_id ?? mailer.messageId(next.id), now()];
    // The same `due_at` shows that it has not been stopped, reworded and sent anew since it was read.
    const { numUpdatedRows } = await tx
      .updateTable('notification_emails')
      .set((eb) => ({
        state: 'sending',
        attempts: eb('attempts', '+', 1),
        attempted_at: attemptedAt,
        message_id: messageId,
      }))
      .where((eb) => eb.and({ id: next.id, state: 'queued', due_at: next.due_at }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) return undefined;

    const { buttons, ...letter } = fromJson(next.letter);
    const links = buttons.length > 0 ? linkedButtons(mailer, buttons, await addLink(tx, next)) : [];
    const to = { name: next.name, address: next.email };
    return { attemptedAt, mail: { ...letter, id: next.id, accountId: next.account_id, messageId, to, buttons: links } };
  }

  async function advance(tx: Tx, settlements: Settlement[], wanted: number): Promise<Claim[]> {
    for (const settlement of settlements) await settle(tx, settlement);
    const claims: Claim[] = [];
    while (claims.length < wanted) {
      const next = await claim(tx);
      if (!next) break;
      claims.push(next);
    }
    return claims;
  }

  return {
    advance(settlements, wanted) {
      const change = (tx: Tx): Promise<Claim[]> => advance(tx, settlements, wanted);
      // Taking turns with the account that is sending keeps its "Stop sending" from locking the same rows crosswise.
      const accountId = settlements[0]?.mail.accountId;
      return accountId ? write(db, accountId, change) : db.transaction().execute(change);
    },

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

import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { CLOSED_STATES, CONSENT_TYPES } from '#contract/rules/notifications';
import type { Db } from '#server/platform/database/schema';
import type { NotificationRow } from '../store';

/** Each number counts entities. */
export interface Tally extends Pick<NotificationRow, 'notification_name' | 'start_date' | 'is_deleted'> {
  notification_id: string;
  objected: number;
  /** Asked for an answer, and has given none that counts. */
  waiting: number;
  /** Those of the waiting who were asked for consent. */
  unagreed: number;
  /** Every email bounced or was refused. */
  unreached: number;
  /** Those of the unreached that are still in the queue. */
  refused: number;
  /** Of an objection or a bounce. */
  last_change: string | null;
}

const some = (test: Expression<SqlBool>): RawBuilder<number> => sql`max(case when ${test} then 1 else 0 end)`;
const howMany = (test: RawBuilder<unknown>): RawBuilder<number> => sql`sum(case when ${test} then 1 else 0 end)`;

/** How every notice stands, in one query. It agrees with `listSent`, which judges one notice's entities. */
export function tallyNotices(db: Db, accountId: string): Promise<Tally[]> {
  const byEntity = db
    .selectFrom('notification_emails')
    .select((eb) => {
      const isSent = eb('state', 'in', CLOSED_STATES);
      const isRefused = eb('state', 'in', ['failed', 'unknown']);
      const arrived = eb('state', 'in', ['accepted', 'by_hand']).and('bounced_at', 'is', null);
      return [
        'notification_id',
        some(isSent.and('response', '=', 'objected')).as('objected'),
        some(isSent.and('response', '=', 'agreed')).as('agreed'),
        some(isSent.and('response', '=', 'confirmed')).as('confirmed'),
        some(isSent.and('notification_type', '>', 1).and('state', '!=', 'outbox')).as('asked'),
        some(isSent.and('notification_type', 'in', CONSENT_TYPES)).as('needs_consent'),
        some(arrived).as('reached'),
        some(isRefused).as('refused'),
        some(eb('bounced_at', 'is not', null)).as('bounced'),
        sql<string | null>`max(case when response = 'objected' then responded_at else bounced_at end)`.as('changed'),
      ];
    })
    .where('account_id', '=', accountId)
    .where('reminder_of', 'is', null)
    .groupBy(['notification_id', 'entity_id'])
    .as('entity');
  const isSilent = sql`asked = 1 and objected + agreed = 0`;

  return db
    .selectFrom(byEntity)
    .innerJoin('notifications', 'notifications.id', 'entity.notification_id')
    .select((eb) => [
      'notifications.id as notification_id',
      'notification_name',
      'start_date',
      'is_deleted',
      howMany(sql`objected = 1`).as('objected'),
      howMany(sql`${isSilent} and (confirmed = 0 or needs_consent = 1)`).as('waiting'),
      howMany(sql`${isSilent} and needs_consent = 1`).as('unagreed'),
      howMany(sql`reached = 0 and refused + bounced > 0`).as('unreached'),
      howMany(sql`reached = 0 and refused = 1`).as('refused'),
      eb.fn.max('changed').as('last_change'),
    ])
    .groupBy('notifications.id')
    .orderBy('notifications.updated_at', 'desc')
    .execute();
}

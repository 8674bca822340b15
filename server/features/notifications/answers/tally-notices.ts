import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Terms } from '#contract/rules/go-live';
import { CLOSED_STATES, CONSENT_TYPES } from '#contract/rules/notifications';
import { contains } from '#server/platform/database/contains';
import type { Db } from '#server/platform/database/schema';
import type { NotificationRow } from '../store';

/** Each number counts entities. */
export interface Tally extends Pick<NotificationRow, 'notification_name' | 'start_date' | 'is_deleted'> {
  notification_id: string;
  /** An entity that is exempt from the change is in neither this count nor the next two. */
  objected: number;
  /** Asked for an answer, and has given none that counts. */
  waiting: number;
  /** Those of the waiting who were asked for consent, unless somebody has since stated that notice is enough. */
  unagreed: number;
  /** Every email bounced, was refused or lies in the outbox. */
  unreached: number;
  /** Those of the unreached that are still in the queue. */
  refused: number;
  /** In the queue, with nothing yet tried. */
  unsent: number;
  last_sent: string | null;
  /** Of an objection or a bounce. */
  last_change: string | null;
}

const some = (test: Expression<SqlBool>): RawBuilder<number> => sql`max(case when ${test} then 1 else 0 end)`;
const howMany = (test: RawBuilder<unknown>): RawBuilder<number> => sql`sum(case when ${test} then 1 else 0 end)`;

/** How every notice stands, in one query. It agrees with `listSent`, which judges one notice's entities. */
export function tallyNotices(db: Db, accountId: string): Promise<Tally[]> {
  const byEntity = db
    .selectFrom('notification_items as item')
    .leftJoin('notification_emails as email', (join) =>
      join
        .onRef('email.notification_id', '=', 'item.notification_id')
        .onRef('email.entity_id', '=', 'item.entity_id')
        .on('reminder_of', 'is', null),
    )
    .leftJoin('incident_notices as notice', (join) =>
      join
        .onRef('notice.account_id', '=', 'item.account_id')
        .onRef('notice.notification_id', '=', 'item.notification_id')
        .on('notice.kind', '=', 'first'),
    )
    .leftJoin('incident_customers as duty', (join) =>
      join.onRef('duty.incident_id', '=', 'notice.incident_id').onRef('duty.entity_id', '=', 'item.entity_id'),
    )
    .select((eb) => {
      // Told of a breach by other means, or not to be told.
      const isSettled = eb('duty.outcome', 'is not', null);
      const isNotStated = (kind: Terms['kind']): Expression<SqlBool> =>
        eb('item.terms', 'is', null).or(eb.not(contains('item.terms', `"kind":"${kind}"`)));
      const isSent = eb('state', 'in', CLOSED_STATES).and(isNotStated('exempt'));
      const isRefused = eb('state', 'in', ['failed', 'unknown']);
      const arrived = eb('state', 'in', ['accepted', 'by_hand']).and('bounced_at', 'is', null);
      return [
        'item.notification_id',
        some(isSent.and('response', '=', 'objected')).as('objected'),
        some(isSent.and('response', '=', 'agreed')).as('agreed'),
        some(isSent.and('response', '=', 'confirmed')).as('confirmed'),
        some(isSent.and('notification_type', '>', 1).and('state', '!=', 'outbox')).as('asked'),
        some(isSent.and('notification_type', 'in', CONSENT_TYPES)).as('needs_consent'),
        some(isNotStated('notice')).as('may_need_consent'),
        some(isSettled.or(arrived)).as('reached'),
        some(isRefused).as('refused'),
        some(eb('bounced_at', 'is not', null).or('state', '=', 'outbox')).as('lost'),
        some(eb('state', '!=', 'held').or(isSettled.and('state', 'is', null))).as('tried'),
        eb.fn.max('sent_at').as('sent_at'),
        sql<string | null>`max(case when response = 'objected' then responded_at else bounced_at end)`.as('changed'),
      ];
    })
    .where('item.account_id', '=', accountId)
    .groupBy(['item.notification_id', 'item.entity_id'])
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
      howMany(sql`${isSilent} and needs_consent = 1 and may_need_consent = 1`).as('unagreed'),
      howMany(sql`reached = 0 and refused + lost > 0`).as('unreached'),
      howMany(sql`reached = 0 and refused = 1`).as('refused'),
      howMany(sql`tried = 0`).as('unsent'),
      eb.fn.max('sent_at').as('last_sent'),
      eb.fn.max('changed').as('last_change'),
    ])
    .groupBy('notifications.id')
    .orderBy('notifications.updated_at', 'desc')
    .execute();
}

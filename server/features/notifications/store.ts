import type { ExpressionBuilder, ExpressionWrapper, Selectable, SqlBool } from 'kysely';
import type { DraftFields, NotificationSummary } from '#contract/notifications';
import { byId } from '#contract/rules/by-id';
import { countIn, EMAIL_STATES, OPEN_STATES, type Stage } from '#contract/rules/notifications';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { recordChange, type Change } from '#server/platform/history';

export type NotificationRow = Selectable<Tables['notifications']>;

export async function getNotification(db: Db, accountId: string, id: string): Promise<NotificationRow> {
  const query = db.selectFrom('notifications').selectAll().where('account_id', '=', accountId).where('id', '=', id);
  return found(await query.executeTakeFirst(), 'notification');
}

export function fieldsOf(row: NotificationRow): DraftFields {
  return { ...row, include_address: Boolean(row.include_address), merge_values: fromJson(row.merge_values) };
}

type Items = ExpressionBuilder<Tables, 'notification_items'>;
type ItemTest = ExpressionWrapper<Tables, 'notification_items', SqlBool>;

function hasEmail(eb: Items, onlyOpen: boolean): ItemTest {
  return eb.exists(
    eb
      .selectFrom('notification_emails as email')
      .select('email.id')
      .whereRef('email.notification_id', '=', 'notification_items.notification_id')
      .whereRef('email.entity_id', '=', 'notification_items.entity_id')
      .where('email.reminder_of', 'is', null)
      .$if(onlyOpen, (query) => query.where('email.state', 'in', OPEN_STATES)),
  );
}

export const lacksAddress = (eb: Items): ItemTest => eb.not(hasEmail(eb, false));
export const isInQueue = (eb: Items): ItemTest => eb.or([hasEmail(eb, true), lacksAddress(eb)]);

async function hasItem(db: Db, id: string, test?: (eb: Items) => ItemTest): Promise<boolean> {
  const items = db.selectFrom('notification_items').select('entity_id').where('notification_id', '=', id).limit(1);
  return (await (test ? items.where(test) : items).executeTakeFirst()) !== undefined;
}

export const isDraft = async (db: Db, id: string): Promise<boolean> => !(await hasItem(db, id));

export async function assertDraft(db: Db, { id }: NotificationRow): Promise<void> {
  if (!(await isDraft(db, id)))
    throw new Refusal(409, 'This notification has been queued, so it is no longer a draft.');
}

/** The stage is read from the emails and never stored, so it cannot say "sent" while one of them is not. */
export async function summarise(db: Db, row: NotificationRow): Promise<NotificationSummary> {
  const counts = await db
    .selectFrom('notification_emails')
    .select((eb) => [
      'state',
      eb.fn.countAll<number>().as('emails'),
      eb.fn.count<number>('bounced_at').as('bounces'),
      eb.fn.countAll<number>().filterWhere('response', '=', 'objected').as('objections'),
    ])
    .where('notification_id', '=', row.id)
    .where('reminder_of', 'is', null)
    .groupBy('state')
    .execute();
  const progress = byId(EMAIL_STATES, (state) => counts.find((count) => count.state === state)?.emails ?? 0);
  let stage: Stage = counts.length > 0 ? 'sent' : 'draft';
  if (countIn(progress, OPEN_STATES) > 0 || (await hasItem(db, row.id, lacksAddress))) stage = 'que';
  const total = (of: 'bounces' | 'objections'): number => counts.reduce((sum, count) => sum + count[of], 0);
  return { ...row, date: row.updated_at, stage, progress, bounces: total('bounces'), objections: total('objections') };
}

export function listNotifications(db: Db, accountId: string): Promise<NotificationRow[]> {
  return db
    .selectFrom('notifications')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('is_deleted', '=', 0)
    .orderBy('updated_at', 'desc')
    .execute();
}

type Details = Omit<Change, 'subject' | 'subjectId'>;

/** Writes the history, and moves the notification to the top of its list. */
export async function noteChange(tx: Tx, author: Author, id: string, details: Details): Promise<void> {
  const touched = tx.updateTable('notifications').set({ updated_at: now() }).where('id', '=', id);
  const subjectName = (await touched.returning('notification_name').executeTakeFirst())?.notification_name;
  await recordChange(tx, author, { subject: 'notification', subjectId: id, subjectName, ...details });
}

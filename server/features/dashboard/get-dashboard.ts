import type { Dashboard } from '#contract/dashboard';
import { addDays } from '#contract/rules/count-days';
import { isOverdue } from '#contract/rules/due';
import { readSources } from '#server/features/action-items/find-items';
import { byUrgency, countItems } from '#server/features/action-items/list-items';
import { reviewNotableItems } from '#server/features/action-items/review-items';
import type { Tally } from '#server/features/notifications/answers/tally-notices';
import { countDestinations, transfersOf } from '#server/features/transfers/list-transfers';
import type { Actor } from '#server/platform/actor';
import { today } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { countContracts } from './count-contracts';

const PRESSING_DAYS = 7;
const SHOWN = 5;
const RECEIPT_DAYS = 30;

/** Many never confirm receipt, and need not: that is awaited until the change starts, or else for a month. */
function isAwaited({ is_deleted, objected, unagreed, waiting, start_date, last_sent }: Tally): boolean {
  const until = start_date ?? (last_sent && addDays(last_sent.slice(0, 10), RECEIPT_DAYS));
  return !is_deleted && (objected + unagreed > 0 || (waiting > 0 && !isOverdue(until, today())));
}

async function countAssessments(db: Db, accountId: string): Promise<Dashboard['assessments']> {
  const assessments = db.selectFrom('assessments').where('account_id', '=', accountId);
  const counts = await assessments
    .select((eb) => [
      eb.fn.countAll<number>().as('total'),
      eb.fn.countAll<number>().filterWhere('document_created', '=', 0).as('unfinished'),
    ])
    .executeTakeFirstOrThrow();
  const next_reviews = await assessments
    .select(['id as dpia_id', 'name', 'review_date'])
    .where('review_date', 'is not', null)
    .$narrowType<{ review_date: string }>()
    .orderBy('review_date')
    .orderBy('name_key')
    .limit(SHOWN)
    .execute();
  return { ...counts, next_reviews };
}

export async function getDashboard(db: Db, actor: Actor): Promise<Dashboard> {
  const { accountId } = actor;
  const sources = await readSources(db, accountId);
  const notable = await reviewNotableItems(db, accountId, sources);
  const lastDay = addDays(today(), PRESSING_DAYS);
  const pressing = notable.filter(({ due, dismissal }) => due && due.slice(0, 10) <= lastDay && !dismissal);
  const [contracts, action_items, assessments] = await Promise.all([
    countContracts(db, accountId),
    countItems(db, actor, notable),
    countAssessments(db, accountId),
  ]);
  const awaited_notices = sources.notices.filter(isAwaited);
  const pressing_items = byUrgency(pressing).slice(0, SHOWN);
  const transfer_destinations = countDestinations(transfersOf(sources.register));
  return { ...contracts, transfer_destinations, action_items, pressing_items, awaited_notices, assessments };
}

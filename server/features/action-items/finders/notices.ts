import type { ItemKind } from '#contract/rules/action-items';
import { countOf } from '#contract/rules/count-of';
import type { Tally } from '#server/features/notifications/answers/tally-notices';
import type { Finder, Found } from '../found';

function itemsOf(tally: Tally): Found[] {
  const { notification_id: id, notification_name, start_date, is_deleted, last_change } = tally;
  function item(kind: ItemKind, count: number, words: string, link: string, deadline?: string | null): Found[] {
    const detail = `${countOf(count, 'entity', 'entities')} ${words}`;
    const cause = `${count} ${last_change}`;
    return count > 0 ? [{ kind, subjectId: id, title: notification_name, detail, link, deadline, cause }] : [];
  }
  const sent = `/notifications/sent/${id}`;
  const queue = `/notifications/que/${id}`;
  // Hiding a notice gives it up, but does not answer an objection.
  const objections = item('open_objection_list', tally.objected, 'objected', `${sent}?answer=objected`, start_date);
  if (is_deleted) return objections;
  const among = tally.waiting > tally.unagreed ? `, of ${tally.waiting} waiting` : '';
  return [
    ...objections,
    ...item(
      'permission_outstanding_list',
      tally.unagreed,
      `still to agree${among}`,
      `${sent}?answer=waiting`,
      start_date,
    ),
    ...item('undelivered_notice_list', tally.unreached, 'not reached', tally.refused > 0 ? queue : sent),
    ...item('unsent_notice_list', tally.unsent, 'still in the queue', queue),
  ];
}

/** One item for each notice, however many entities it went to. */
export const findNoticeItems: Finder = (_db, _accountId, { notices }) => notices.flatMap(itemsOf);

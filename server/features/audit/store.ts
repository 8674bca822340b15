import type { SelectQueryBuilder } from 'kysely';
import type { AuditEvent, AuditFilter } from '#contract/audit';
import type { Output } from '#contract/calls';
import { SUBJECT_OF_KIND, type EventKind } from '#contract/rules/audit';
import { fold } from '#contract/rules/fold';
import { displayName, listUsers } from '#server/features/account/store';
import { contains } from '#server/platform/database/contains';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

type Events = SelectQueryBuilder<Tables, 'history', object>;

const KIND_OF_SUBJECT = new Map<string, EventKind>(
  Object.entries(SUBJECT_OF_KIND).map(([kind, subject]) => [subject, kind as EventKind]),
);

/** Present users under their present names, and the removed under their last. */
export async function listActors(db: Db, accountId: string): Promise<Output<'/api/audit/get_actors'>['actors']> {
  const lastOfEach = db
    .selectFrom('history')
    .select((eb) => eb.fn.max('id').as('id'))
    .where('account_id', '=', accountId)
    .groupBy('actor_id');
  const names = new Map<string, string>();
  const last = await db
    .selectFrom('history')
    .select(['actor_id', 'actor_name'])
    .where('id', 'in', lastOfEach)
    .execute();
  for (const { actor_id, actor_name } of last) if (actor_id) names.set(actor_id, actor_name ?? '');
  for (const user of await listUsers(db, accountId)) names.set(user.id, displayName(user));
  return [...names]
    .map(([actor_id, actor_name]) => ({ actor_id, actor_name }))
    .toSorted((a, b) => a.actor_name.localeCompare(b.actor_name, 'en'));
}

function eventsOf(db: Db, accountId: string, { kind, actor_id, from, before, txt }: AuditFilter): Events {
  let events = db.selectFrom('history').where('history.account_id', '=', accountId);
  if (kind === 'change') events = events.where('subject', 'not in', Object.values(SUBJECT_OF_KIND));
  else if (kind) events = events.where('subject', '=', SUBJECT_OF_KIND[kind]);
  if (actor_id) events = events.where('actor_id', '=', actor_id);
  // Instants compare as text, so these must have milliseconds as the stored ones do.
  if (from) events = events.where('at', '>=', new Date(from).toISOString());
  if (before) events = events.where('at', '<', new Date(before).toISOString());
  if (!txt) return events;
  const namedEntities = db
    .selectFrom('entities')
    .select('id')
    .where('account_id', '=', accountId)
    .where(contains('entities.search_key', fold(txt)));
  return events.where((eb) => eb.or([contains('history.search_key', fold(txt)), eb('entity_id', 'in', namedEntities)]));
}

export async function countEvents(db: Db, accountId: string, filter: AuditFilter): Promise<number> {
  if (filter.actor_id) {
    const actors = await listActors(db, accountId);
    found(
      actors.find(({ actor_id }) => actor_id === filter.actor_id),
      'user',
    );
  }
  const { total } = await eventsOf(db, accountId, filter)
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

export async function listEvents(
  db: Db,
  accountId: string,
  filter: AuditFilter,
  { limit, offset }: { limit: number; offset: number },
): Promise<AuditEvent[]> {
  const rows = await eventsOf(db, accountId, filter)
    .selectAll('history')
    .select((eb) =>
      eb
        .selectFrom('entities')
        .select('entity_name')
        .whereRef('entities.id', '=', 'history.entity_id')
        .as('entity_name'),
    )
    .orderBy('history.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const users = new Map((await listUsers(db, accountId)).map((user) => [user.id, displayName(user)]));
  return rows.map(({ id, value_before, value_after, ...row }) => ({
    ...row,
    event_id: id,
    kind: KIND_OF_SUBJECT.get(row.subject) ?? 'change',
    subject_name: row.subject_name ?? (row.subject === 'user' ? (users.get(row.subject_id) ?? null) : null),
    before: fromJson(value_before),
    after: fromJson(value_after),
  }));
}

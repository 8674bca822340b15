import type { Selectable } from 'kysely';
import type { ActionItem, Person } from '#contract/action-items';
import type { ItemKind } from '#contract/rules/action-items';
import { dueInstant } from '#contract/rules/due';
import { isAtLeast } from '#contract/rules/permissions';
import { displayName, listUsers } from '#server/features/account/store';
import type { Db, Tables } from '#server/platform/database/schema';
import type { Found } from './found';

export type Item = ActionItem & { subjectId: string; cause: string };

export type TrackedRow = Selectable<Tables['action_items']>;

export const keyOf = (kind: ItemKind, subjectId: string): string => `${kind}:${subjectId}`;

/** Those who can own an item. A read-only user could not mend it. */
export async function listPeople(db: Db, accountId: string): Promise<Person[]> {
  const users = (await listUsers(db, accountId)).filter(({ type }) => isAtLeast(type, 'user'));
  return users.map((user) => ({ user_id: user.id, name: displayName(user) }));
}

export function listTracked(db: Db, accountId: string): Promise<TrackedRow[]> {
  return db.selectFrom('action_items').selectAll().where('account_id', '=', accountId).execute();
}

function earlier(a: string | null, b: string | null): string | null {
  if (!a || !b) return a ?? b;
  return dueInstant(a) <= dueInstant(b) ? a : b;
}

interface Tracking {
  /** Those of which any item has been assigned, dated or dismissed. */
  kinds: Set<ItemKind>;
  /** Adds what people have said about an item. */
  track: (found: Found) => Item;
}

export async function readTracking(db: Db, accountId: string): Promise<Tracking> {
  const rows = await listTracked(db, accountId);
  const byKey = new Map(rows.map((row) => [keyOf(row.kind, row.subject_id), row]));
  const people = new Map((await listPeople(db, accountId)).map((person) => [person.user_id, person]));

  function track({
    kind,
    subjectId,
    title,
    link,
    detail = '',
    entityId = null,
    ownerId = null,
    deadline = null,
    dueNow: due_now = false,
    cause = '',
  }: Found): Item {
    const key = keyOf(kind, subjectId);
    const row = byKey.get(key);
    const due_date = row?.due_date ?? null;
    const dismissal =
      row?.dismissed_at && row.dismissed_cause === cause
        ? { reason: row.dismiss_reason ?? '', by: row.dismissed_by ?? '', at: row.dismissed_at }
        : null;
    const owner = people.get(row?.owner_id ?? ownerId ?? '') ?? null;
    const due = earlier(deadline, due_date);
    return {
      key,
      kind,
      subjectId,
      cause,
      title,
      detail,
      link,
      entity_id: entityId,
      owner,
      due_date,
      due,
      due_now,
      dismissal,
    };
  }
  return { kinds: new Set(rows.map(({ kind }) => kind)), track };
}

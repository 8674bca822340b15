import type { Selectable } from 'kysely';
import type { HistoryEntry } from '#contract/entities';
import { fold } from '#contract/rules/fold';
import type { HistoryAction } from '#contract/rules/history-actions';
import type { Author } from './actor';
import { now } from './clock';
import { fromJson, toJson } from './database/json';
import type { Db, Tables, Tx } from './database/schema';

export interface Subject {
  subject:
    | 'account'
    | 'user'
    | 'session'
    | 'api_token'
    | 'failed_job'
    | 'export'
    | 'download'
    | 'notification'
    | 'entity'
    | 'dpa'
    | 'incident'
    | 'contact'
    | 'contact_list'
    | 'note'
    | 'attachment'
    | 'company_file'
    | 'resource'
    | 'ropa'
    | 'account_ropa'
    | 'adequacy_list'
    | 'flag'
    | 'action_item'
    | 'assessment';
  subjectId: string;
  /** What the record is called now, which may be all that is left of it later. */
  subjectName?: string;
  /** The entity in whose history the change shows. */
  entityId?: string | null;
}

export interface Change extends Subject {
  action: HistoryAction;
  field?: string;
  before?: unknown;
  after?: unknown;
  reason?: string;
}

const searchKey = (words: (string | null | undefined)[]): string => fold(words.filter(Boolean).join('\n'));

/** Takes the transaction of the change itself, so that neither can exist without the other. */
export async function recordChange(tx: Tx, author: Author, change: Change): Promise<void> {
  const words = [author.name, author.apiToken?.name, author.ip, change.subjectName, change.reason];
  await tx
    .insertInto('history')
    .values({
      account_id: author.accountId,
      actor_id: author.userId,
      actor_name: author.name,
      ip_address: author.ip ?? null,
      token_name: author.apiToken?.name ?? null,
      at: now(),
      subject: change.subject,
      subject_id: change.subjectId,
      subject_name: change.subjectName ?? null,
      entity_id: change.entityId ?? null,
      action: change.action,
      field: change.field ?? null,
      value_before: toJson<unknown>(change.before ?? null),
      value_after: toJson<unknown>(change.after ?? null),
      reason: change.reason ?? null,
      search_key: searchKey(words),
    })
    .execute();
}

export const ERASED = '[erased]';

export type HistoryRow = Selectable<Tables['history']>;

/** Puts a mark in place of the parts named. Triggers allow this for a contact's details, and no other edit. */
export async function eraseFromHistory(
  tx: Tx,
  row: HistoryRow,
  parts: { name: boolean; before: boolean; after: boolean },
): Promise<void> {
  const subject_name = parts.name ? ERASED : row.subject_name;
  await tx
    .updateTable('history')
    .set({
      subject_name,
      value_before: parts.before ? toJson<unknown>(ERASED) : row.value_before,
      value_after: parts.after ? toJson<unknown>(ERASED) : row.value_after,
      search_key: searchKey([row.actor_name, row.token_name, row.ip_address, subject_name, row.reason]),
    })
    .where('id', '=', row.id)
    .execute();
}

interface SignIn {
  action: 'signed_in' | 'sign_in_failed' | 'signed_out' | 'session_ended';
  /** Such as "password" or "google". */
  method?: string;
  /** Why it failed, or why the session was ended. */
  reason?: string;
}

/** For the audit log's sign-ins. `user` is whose session it is, or would have been, with the connection's `ip`. */
export function recordSignIn(
  tx: Tx,
  user: Author & { userId: string },
  { action, method, reason }: SignIn,
): Promise<void> {
  return recordChange(tx, user, { subject: 'session', subjectId: user.userId, action, after: method, reason });
}

/** Records one "updated" for each field of `after` that differs from `before`. */
export async function recordFieldChanges<Fields extends object>(
  tx: Tx,
  author: Author,
  { before, after, ...change }: Omit<Change, 'action' | 'field'> & { before: Fields; after: Partial<Fields> },
): Promise<void> {
  for (const field of Object.keys(after) as (keyof Fields & string)[]) {
    if (after[field] === before[field]) continue;
    await recordChange(tx, author, { ...change, action: 'updated', field, before: before[field], after: after[field] });
  }
}

/** With what happened to the entity's DPAs while they were still in the upload queue. */
export async function entityHistory(
  db: Db,
  accountId: string,
  entityId: string,
  dpaIds: string[],
): Promise<HistoryEntry[]> {
  const rows = await db
    .selectFrom('history')
    .select(['at', 'actor_name', 'subject', 'subject_name', 'action', 'field', 'value_before', 'value_after', 'reason'])
    .where('account_id', '=', accountId)
    .where((eb) => eb('entity_id', '=', entityId).or('subject_id', 'in', [entityId, ...dpaIds]))
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ value_before, value_after, ...row }) => ({
    ...row,
    before: fromJson(value_before),
    after: fromJson(value_after),
  }));
}

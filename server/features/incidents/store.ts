import type { Selectable } from 'kysely';
import type { HistoryEntry } from '#contract/entities';
import type { IncidentFields, IncidentNotice } from '#contract/incidents';
import { countIn, MOVING_STATES } from '#contract/rules/notifications';
import { summarise } from '#server/features/notifications/store';
import type { Author } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { recordChange, type Change } from '#server/platform/history';

export type IncidentRow = Selectable<Tables['incidents']>;

export async function getIncident(db: Db, accountId: string, id: string): Promise<IncidentRow> {
  const query = db.selectFrom('incidents').selectAll().where('account_id', '=', accountId).where('id', '=', id);
  return found(await query.executeTakeFirst(), 'incident');
}

/** The latest first. */
export function listIncidents(db: Db, accountId: string, which: 'open' | 'closed'): Promise<IncidentRow[]> {
  return db
    .selectFrom('incidents')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('closed_at', which === 'open' ? 'is' : 'is not', null)
    .orderBy('aware_at', 'desc')
    .orderBy('created_at', 'desc')
    .execute();
}

export function assertOpen({ closed_at }: IncidentRow): void {
  if (closed_at) throw new Refusal(409, 'This incident is closed. Reopen it to change it.');
}

export function fieldsOf(row: IncidentRow): IncidentFields {
  return { ...row, controller_eu: Boolean(row.controller_eu), controller_uk: Boolean(row.controller_uk) };
}

/** Oldest first. One that was deleted after being sent is left out here, and still counts as told. */
export async function listNotices(db: Db, { account_id, id }: IncidentRow): Promise<IncidentNotice[]> {
  const rows = await db
    .selectFrom('incident_notices as notice')
    .innerJoin('notifications', 'notifications.id', 'notice.notification_id')
    .selectAll('notifications')
    .select(['notification_id', 'kind', 'filled_in'])
    .where('notice.account_id', '=', account_id)
    .where('incident_id', '=', id)
    .where('is_deleted', '=', 0)
    .orderBy('created_at')
    .execute();
  const notices = [];
  for (const row of rows) {
    const { stage, progress } = await summarise(db, row);
    notices.push({ ...row, stage, is_moving: countIn(progress, MOVING_STATES) > 0, is_other: !row.filled_in });
  }
  return notices;
}

type Details = Omit<Change, 'subject' | 'subjectId' | 'subjectName'>;

export function noteChange(tx: Tx, author: Author, incident: IncidentRow, details: Details): Promise<void> {
  const subject = { subject: 'incident', subjectId: incident.id, subjectName: incident.incident_name } as const;
  return recordChange(tx, author, { ...subject, ...details });
}

export async function listHistory(db: Db, { account_id, id }: IncidentRow): Promise<HistoryEntry[]> {
  const query = db.selectFrom('history').selectAll().where('account_id', '=', account_id);
  const rows = await query.where('subject_id', '=', id).orderBy('id', 'desc').execute();
  return rows.map((row) => ({ ...row, before: fromJson(row.value_before), after: fromJson(row.value_after) }));
}

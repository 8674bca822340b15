import { FACTS, NOT_YET_KNOWN, type Fact } from '#contract/rules/incident-parts';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import type { IncidentRow } from './store';

export type Facts = Partial<Record<Fact, string>>;

/** In a hurry, people type the facts into the notice. This gives the latest of each that the record lacks. */
export async function readNoticedFacts(db: Db, incident: IncidentRow, exceptId = ''): Promise<Facts> {
  const notices = await db
    .selectFrom('incident_notices as notice')
    .innerJoin('notifications', 'notifications.id', 'notice.notification_id')
    .select(['merge_values', 'filled_in'])
    .where('notice.account_id', '=', incident.account_id)
    .where('incident_id', '=', incident.id)
    .where('notification_id', '!=', exceptId)
    .orderBy('created_at')
    .execute();
  const facts: Facts = {};
  for (const notice of notices) {
    const [values, filledIn] = [fromJson(notice.merge_values), fromOptionalJson(notice.filled_in)];
    for (const fact of FACTS.filter((one) => !incident[one])) {
      const value = values[fact];
      if (value && value !== filledIn?.[fact] && value !== NOT_YET_KNOWN) facts[fact] = value;
    }
  }
  return facts;
}

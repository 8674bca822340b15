import type { Duty, Tally } from '#contract/incident-duties';
import { deadlineOf } from '#contract/rules/breach-deadlines';
import { dutyOf } from '#contract/rules/incidents';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import type { FindingKeys } from '#server/platform/database/tables/dpas';
import type { IncidentRow } from './store';

type Standing = Pick<Duty, 'standing' | 'due_at'>;

/** Customers with the same outcome and the same terms, of whom a notice has reached `told`. */
type Group = Pick<Tables['incident_customers'], 'outcome' | 'terms'> &
  Pick<FindingKeys, 'terms_key'> & { size: number; told: number };

export function tallyOf(duties: Standing[]): Tally {
  const open = duties.filter(({ standing }) => standing === 'open');
  const deadlines = open.flatMap(({ due_at }) => due_at ?? []).sort();
  const told = duties.filter(({ standing }) => standing === 'told').length;
  return {
    open: open.length,
    told,
    not_notified: duties.length - open.length - told,
    due_now: open.length - deadlines.length,
    next_deadline: deadlines[0] ?? null,
  };
}

function readGroups(db: Db, { account_id, id }: IncidentRow): Promise<Group[]> {
  const reached = db
    .selectFrom('incident_notices as notice')
    .innerJoin('notification_emails as sent', 'sent.notification_id', 'notice.notification_id')
    .select('sent.entity_id')
    .where('notice.account_id', '=', account_id)
    .where('notice.incident_id', '=', id)
    .where('sent_at', 'is not', null)
    .where('bounced_at', 'is', null)
    .where('reminder_of', 'is', null);
  return db
    .selectFrom('incident_customers')
    .innerJoin('entities', 'entities.id', 'incident_customers.entity_id')
    .select((eb) => [
      'outcome',
      'terms',
      'terms_key',
      eb.fn.countAll<number>().as('size'),
      eb.fn.countAll<number>().filterWhere('entities.id', 'in', reached).as('told'),
    ])
    .where('incident_id', '=', id)
    .groupBy(['outcome', 'terms', 'terms_key'])
    .execute();
}

/** What `customerDuties` would give for counting, without reading any customer's findings, contacts or emails. */
export async function customerStandings(db: Db, incident: IncidentRow): Promise<Standing[]> {
  return (await readGroups(db, incident)).flatMap(({ outcome, terms, terms_key, size, told }) => {
    const { period = null, trigger = null } = fromOptionalJson(terms_key)?.breach_notice ?? {};
    const isOpen = !outcome && told < size;
    const due_at = isOpen
      ? deadlineOf(fromOptionalJson(terms)?.term ?? { time_period: period, trigger }, incident)
      : null;
    const { standing } = dutyOf(null, fromOptionalJson(outcome), [], incident.time_zone);
    return Array.from({ length: size }, (_, index) => ({ due_at, standing: index < told ? 'told' : standing }));
  });
}

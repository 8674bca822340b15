import type { RecordQuery, RopaRecord } from '#contract/ropa';
import { fold } from '#contract/rules/fold';
import { sidesOf } from '#contract/rules/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { destinationName } from '#contract/rules/transfers';
import type { Db } from '#server/platform/database/schema';
import { byName, describeRecords } from './read-records';
import { listRecordRows, listRegisterRows, type RecordRow } from './store';

const share = ({ completeness }: RopaRecord): number => completeness.answered / completeness.total;

const ORDERS: Record<RecordQuery['sortBy'], (a: RopaRecord, b: RopaRecord) => number> = {
  'a-z': byName,
  'z-a': (a, b) => byName(b, a),
  newest: (a, b) => b.last_updated.localeCompare(a.last_updated),
  oldest: (a, b) => a.last_updated.localeCompare(b.last_updated),
  incomplete: (a, b) => share(a) - share(b),
  review: (a, b) => (a.review_date ?? '9999').localeCompare(b.review_date ?? '9999'),
};

function wordsOf(record: RopaRecord): string[] {
  return [
    ...ROPA_TEXT_FIELDS.map((field) => record[field]),
    ...record.linked_entities.map(({ entity_name }) => entity_name),
    ...record.transfers.flatMap(({ recipient, destination }) => [recipient, destinationName(destination)]),
  ];
}

type Choice = Pick<RecordQuery, 'txt' | 'userRole' | 'sortBy'>;

async function choose(
  db: Db,
  accountId: string,
  rows: RecordRow[],
  { txt, userRole, sortBy }: Choice,
): Promise<RopaRecord[]> {
  const inRole = rows.filter(
    ({ user_role }) => !userRole || (userRole === 'Undefined' ? !user_role : sidesOf(user_role).includes(userRole)),
  );
  return (await describeRecords(db, accountId, inRole))
    .filter((record) => !txt || fold(wordsOf(record).join('\n')).includes(fold(txt)))
    .toSorted((a, b) => ORDERS[sortBy](a, b) || byName(a, b));
}

export async function listCustom(db: Db, accountId: string, choice: Choice): Promise<RopaRecord[]> {
  return choose(db, accountId, await listRecordRows(db, accountId, null), choice);
}

export async function listEntityRecords(db: Db, accountId: string, choice: Choice): Promise<RopaRecord[]> {
  const rows = (await listRegisterRows(db, accountId)).filter(({ entity_id }) => entity_id);
  return choose(db, accountId, rows, choice);
}

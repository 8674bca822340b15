import type { Author } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { eraseFromHistory, recordChange, type HistoryRow } from '#server/platform/history';
import { selectUnerased } from './store';

const IDENTIFYING = ['name', 'email', 'phone'];

/** A change holds one field, and an addition or a deletion holds them all. */
function detailsIn({ subject_name, field, value_before, value_after }: HistoryRow): unknown[] {
  const values = [value_before, value_after].map((value) => fromJson(value));
  const records = values.map((value) => (field ? { [field]: value } : value) as Record<string, unknown> | null);
  return [subject_name, ...records.flatMap((record) => IDENTIFYING.map((name) => record?.[name]))];
}

/** Lists and records of processing hold contacts in lines, parted by commas. */
const delimited = (text: string): string => `, ${text.replaceAll('\n', ', ')}, `;

/** Takes the details of the entity's deleted contacts out of its history, with the copies in lists and records. */
export async function eraseDeletedContacts(tx: Tx, author: Author, entityId: string): Promise<void> {
  const own = await selectUnerased(tx, author.accountId, entityId).selectAll().execute();
  if (own.length === 0) return;
  const details = [...new Set(own.flatMap(detailsIn))].filter((one): one is string => Boolean(one)).map(delimited);
  const names = (value: unknown): boolean =>
    typeof value === 'string'
      ? details.some((detail) => delimited(value).includes(detail))
      : Object.values(value ?? {}).some(names);

  for (const row of own) {
    const [before, after] = [Boolean(fromJson(row.value_before)), Boolean(fromJson(row.value_after))];
    await eraseFromHistory(tx, row, { name: true, before, after });
  }
  const copies = await tx
    .selectFrom('history')
    .selectAll()
    .where('account_id', '=', author.accountId)
    .where('entity_id', '=', entityId)
    .where('subject', 'in', ['contact_list', 'ropa'])
    .execute();
  for (const row of copies) {
    const [before, after] = [names(fromJson(row.value_before)), names(fromJson(row.value_after))];
    if (before || after) await eraseFromHistory(tx, row, { name: false, before, after });
  }
  await recordChange(tx, author, { subject: 'entity', subjectId: entityId, entityId, action: 'contacts_erased' });
}

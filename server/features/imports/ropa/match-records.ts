import type { RopaRecord } from '#contract/ropa';
import { groupBy } from '#contract/rules/group-by';
import { BLANK_TEXTS, recordName, type RopaTexts } from '#contract/rules/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { wordsOf } from './headings/read-label';
import type { Entry } from './register';

/** Records of one name are compared in pairs, so only so many are. */
const MOST_NAMESAKES = 200;
const COMPARED = [...ROPA_TEXT_FIELDS.filter((field) => field !== 'comments'), 'user_role'] as const;

export const nameOf = ({ fields }: Pick<Entry, 'fields'>): string => recordName({ ...BLANK_TEXTS, ...fields });

const fingerprint = (record: Partial<RopaTexts & { user_role: string }>): string =>
  JSON.stringify(COMPARED.map((field) => record[field] ?? ''));

/** How many fields agree, less those that differ. A record for another party or in the other role is another record. */
function likeness({ fields, implied }: Entry, record: RopaRecord): number {
  const given = COMPARED.filter((field) => fields[field] && record[field]);
  const differing = given.filter((field) => wordsOf(fields[field] ?? '') !== wordsOf(record[field]));
  const isOtherSide = differing.includes('user_role') && ![fields.user_role, record.user_role].includes('Both');
  const stated = differing.filter((field) => !implied.some((one) => one === field));
  if (differing.includes('entity_name') || (isOtherSide && stated.length > 0)) return -1;
  return given.length - differing.length - stated.length;
}

/**
 * Each entry's record, if it has one. A register may have several rows of one name, so each record is given once, to
 * the entry most like it. One that shares little but its name is another department's activity, and is left alone.
 */
export function matchRecords(entries: Entry[], records: RopaRecord[]): Map<Entry, RopaRecord> {
  const matches = new Map<Entry, RopaRecord>();
  const taken = new Set<RopaRecord>();
  function pair(entry: Entry, record: RopaRecord | undefined): void {
    if (!record || matches.has(entry) || taken.has(record)) return;
    matches.set(entry, record);
    taken.add(record);
  }

  const twins = groupBy(records, fingerprint);
  for (const isAlike of [(entry: Entry, record: RopaRecord) => entry.fields.comments === record.comments, () => true])
    for (const entry of entries)
      pair(
        entry,
        twins(fingerprint(entry.fields)).find((record) => !taken.has(record) && isAlike(entry, record)),
      );

  const rest = records.filter((record) => !taken.has(record));
  const named = groupBy(rest, ({ name }) => wordsOf(name));
  const ofPurpose = groupBy(rest, ({ purpose_processing }) => wordsOf(purpose_processing));
  const pairs = entries
    .filter((entry) => !matches.has(entry))
    .flatMap((entry) => {
      // A row that had no name may have been given one since.
      const { purpose_processing } = entry.fields;
      const renamed =
        purpose_processing && entry.implied.includes('activity_name') ? ofPurpose(wordsOf(purpose_processing)) : [];
      const candidates = [...named(wordsOf(nameOf(entry))), ...renamed].slice(0, MOST_NAMESAKES);
      return candidates.map((record) => ({ entry, record, score: likeness(entry, record) }));
    });
  for (const { entry, record, score } of pairs.sort((one, other) => other.score - one.score))
    if (score >= 0) pair(entry, record);
  return matches;
}

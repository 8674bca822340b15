import type { ImportCounts } from '#contract/imports';
import type { RecordChanges, RopaRecord } from '#contract/ropa';
import type { PreviewRecord, RegisterPreview } from '#contract/ropa-imports';
import { groupBy } from '#contract/rules/group-by';
import { MAX_ROPA_TEXT } from '#contract/rules/ropa';
import { ROPA_LABELS, ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import type { NewTransfer, TransferFields } from '#contract/transfers';
import { differences, isEmpty } from '../differences';
import { addDetail, noteStart, writeNote } from '../imported-note';
import { quoted, said } from '../wording';
import { wordsOf } from './headings/read-label';
import { matchRecords, nameOf } from './match-records';
import type { Entry, Register } from './register';

/** What an import is compared with. A dry run has none of it. */
export interface Account {
  records: RopaRecord[];
  entities: { id: string; entity_name: string }[];
}

/** All that is to be written for one record. */
export interface Step {
  stored?: RopaRecord;
  shown: PreviewRecord;
  changes: RecordChanges;
  newTransfers: NewTransfer[];
  changedTransfers: [id: string, changes: Partial<TransferFields>][];
}

/** What people wrote stays, the file's own remarks are added once, and the imported note is updated line by line. */
function commentsOf({ fields: { comments = '' }, details, isExport }: Entry, held = ''): string {
  const earlier = isExport && comments ? comments : held;
  const [written, note] = [earlier.slice(0, noteStart(earlier)), earlier.slice(noteStart(earlier))];
  const isKnown = wordsOf(earlier).includes(wordsOf(comments)) && (earlier !== '' || comments === '');
  if (isKnown && details.size === 0) return earlier;
  const parts = [written.trim(), isKnown ? '' : comments, writeNote(details, note || undefined) ?? note];
  return parts.filter(Boolean).join('\n\n');
}

function transferSteps(given: NewTransfer[], stored?: RopaRecord): Pick<Step, 'newTransfers' | 'changedTransfers'> {
  const steps: ReturnType<typeof transferSteps> = { newTransfers: [], changedTransfers: [] };
  const free = stored?.transfers.filter(({ transfer_id }) => transfer_id) ?? [];
  for (const transfer of given) {
    const at = free.findIndex(
      ({ destination, recipient }) =>
        destination === transfer.destination && wordsOf(recipient) === wordsOf(transfer.recipient ?? ''),
    );
    const [held] = at < 0 ? [] : free.splice(at, 1);
    const changes = held && differences(transfer, held);
    if (!held?.transfer_id || !changes) steps.newTransfers.push(transfer);
    else if (!isEmpty(changes)) steps.changedTransfers.push([held.transfer_id, changes]);
  }
  return steps;
}

function stepFor(entry: Entry, stored: RopaRecord | undefined, entityIds: string[]): Step {
  const { linked_entities: _names, transfers = [], last_updated, ...fields } = entry.fields;
  for (const field of entry.implied) if (stored?.[field]) delete fields[field];
  // An entity's record is for one side, and an account's export gives a record of both sides once for each.
  if (stored?.entity_id || (entry.isExport && stored?.user_role === 'Both')) delete fields.user_role;
  // The export gives an entity's record the name that it goes by, which nobody has typed.
  if (stored?.entity_id && fields.activity_name === stored.name) delete fields.activity_name;
  const changes: RecordChanges = differences(
    { ...fields, comments: commentsOf(entry, stored?.comments) },
    stored ?? {},
  );
  const replaces = (Object.keys(changes) as (keyof typeof fields)[]).flatMap((field) =>
    stored?.[field] && !(changes[field] ?? '').includes(stored[field]) ? [{ field, value: stored[field] }] : [],
  );
  const linked = stored?.linked_entities.map(({ entity_id }) => entity_id) ?? [];
  if (entityIds.some((id) => !linked.includes(id))) changes.linked_entities = [...new Set([...linked, ...entityIds])];
  if (last_updated && !stored) changes.last_updated = last_updated;

  const { newTransfers, changedTransfers } = transferSteps(transfers, stored);
  const outcome = isEmpty(changes) && newTransfers.length + changedTransfers.length === 0 ? 'unchanged' : 'updated';
  const given = { ...entry.fields, comments: commentsOf(entry) || undefined, name: nameOf(entry), place: entry.place };
  return {
    stored,
    changes,
    newTransfers,
    changedTransfers,
    shown: { ...given, replaces, outcome: stored ? outcome : 'created' },
  };
}

/** The preview and the import itself are both this plan, so they cannot disagree. */
export function planRegister(
  { entries, ...register }: Register,
  account?: Account,
): { preview: RegisterPreview; steps: Step[] } {
  const [errors, warnings] = [[...register.errors], [...register.warnings]];
  // Only our own export can hold an entity's record.
  const records = account?.records.filter(({ entity_id }) => !entity_id || entries[0]?.isExport) ?? [];
  const matches = matchRecords(entries, records);
  const matched = new Set(matches.values());
  const unmatchedNames = new Set(records.filter((record) => !matched.has(record)).map(({ name }) => wordsOf(name)));
  const entitiesNamed = groupBy(account?.entities ?? [], ({ entity_name }) => wordsOf(entity_name));

  const steps = entries.flatMap((entry) => {
    const warn = (message: string): number => warnings.push({ message: `${entry.place}: ${message}` });
    const names = (account && entry.fields.linked_entities) ?? [];
    const unknown = names.filter((name) => entitiesNamed(wordsOf(name)).length !== 1);
    const details = new Map(entry.details);
    const stored = matches.get(entry);
    const isLinked = (name: string): boolean =>
      stored?.linked_entities.some(({ entity_name }) => entity_name === name) ?? false;
    const unlinked = unknown.filter((name) => !isLinked(name));
    for (const name of unlinked) addDetail(details, ROPA_LABELS.linked_entities, name);
    said(unlinked, 'No single entity has these names, so they are kept in the note').forEach(warn);

    const ids = names
      .filter((name) => !unknown.includes(name))
      .flatMap((name) => entitiesNamed(wordsOf(name)).map(({ id }) => id));
    const step = stepFor({ ...entry, details }, stored, ids);
    if (!stored && unmatchedNames.has(wordsOf(step.shown.name)))
      warn(
        `The register has another ${quoted(step.shown.name)}, which differs too much to be this one. Both are kept.`,
      );
    const long = ROPA_TEXT_FIELDS.find((field) => (step.changes[field]?.length ?? 0) > MAX_ROPA_TEXT);
    if (!long) return step;
    const message = `“${ROPA_LABELS[long]}” would pass ${MAX_ROPA_TEXT.toLocaleString('en')} characters. Leave out a long column.`;
    errors.push({ message: `${entry.place}: ${message}` });
    return [];
  });

  const counts: ImportCounts = { created: 0, updated: 0, unchanged: 0 };
  for (const { shown } of steps) counts[shown.outcome]++;
  return { steps, preview: { ...register, rows: steps.map(({ shown }) => shown), counts, errors, warnings } };
}

import type { ContactFields } from '#contract/contacts';
import type { ImportCounts, ImportedContact, ImportedFields, ImportPreview, PreviewRow } from '#contract/imports';
import { MAX_NOTE_CHARACTERS } from '#contract/notes';
import type { ContactListId } from '#contract/rules/contact-lists';
import type { Relationship } from '#contract/rules/import-choices';
import { emailKey } from '#server/features/account/store';
import { fieldsOf } from '#server/features/entities/store';
import { differences, isEmpty } from './differences';
import { writeNote } from './imported-note';
import { matchContacts } from './match-contacts';
import { matchEntities } from './match-entities';
import { mergeEntries } from './merge-entries';
import type { EntityList } from './read-list';
import type { Entry, Report } from './read-row';
import type { StoredContact, StoredEntity } from './store';
import { ROLE_FIELDS } from './values/roles';

export interface ContactStep {
  stored?: StoredContact;
  changes: Partial<ContactFields>;
  joins: ContactListId[];
}

/** All that is to be written for one entity. */
export interface Step {
  stored?: StoredEntity;
  shown: PreviewRow;
  changes: Partial<ImportedFields>;
  contacts: ContactStep[];
  note?: string;
}

/** A role that the file only implies never replaces one that somebody has set. */
function withRole(fields: ImportedFields, role: Relationship, stored: StoredEntity | undefined): ImportedFields {
  const held = { ...(stored && fieldsOf(stored.row)), ...fields };
  const hasRole = 'user_role' in fields || held.user_role || held.is_independent_controller;
  return hasRole ? fields : { ...ROLE_FIELDS[role], ...fields };
}

function contactSteps(listed: ImportedContact[], known: StoredContact[]): ContactStep[] {
  const matches = matchContacts(listed, known);
  // Somebody with no special duty makes the best point of contact, wherever their column stands.
  const main =
    known.length === 0
      ? Math.max(
          0,
          listed.findIndex(({ contact_lists }) => contact_lists.length === 0),
        )
      : undefined;
  return listed
    .map(({ contact_lists, ...fields }, index) => {
      const stored = matches[index];
      const email = stored && emailKey(stored.email) === emailKey(fields.email) ? stored.email : fields.email;
      const joins = contact_lists.filter((list) => !stored?.lists.includes(list));
      if (index === main) joins.push('entity_main');
      return { stored, changes: differences({ ...fields, email }, stored ?? {}), joins };
    })
    .filter(({ changes, joins }) => !isEmpty(changes) || joins.length > 0);
}

function stepFor(entry: Entry, stored: StoredEntity | undefined, role: Relationship): Step {
  const fields = withRole(entry.fields, role, stored);
  const held = stored && fieldsOf(stored.row);
  const changes = differences({ ...fields, entity_name: held?.entity_name ?? fields.entity_name }, held ?? {});
  const contacts = contactSteps(entry.contacts, stored?.contacts ?? []);
  const written = writeNote(entry.details, stored?.note?.note);
  const note = written === stored?.note?.note ? undefined : written;
  const isUnchanged = isEmpty(changes) && contacts.length === 0 && !note;
  const outcome = isUnchanged ? 'unchanged' : 'updated';
  const replaces = (Object.keys(changes) as (keyof ImportedFields)[]).flatMap((field) =>
    held?.[field] ? [{ field, value: held[field] }] : [],
  );
  const { entity_name, ...rest } = fields;
  const given = { entity_name, ...rest, contacts: entry.contacts, note: writeNote(entry.details) };
  return {
    stored,
    changes,
    contacts,
    note,
    shown: { ...given, row: entry.row, outcome: stored ? outcome : 'created', replaces },
  };
}

const byRow = (one: { row?: number }, other: { row?: number }): number => (one.row ?? 0) - (other.row ?? 0);

/** The preview and the import itself are both this plan, so they cannot disagree. */
export function planImport(
  { entries, sameRows, ...list }: EntityList,
  stored: StoredEntity[],
): { preview: ImportPreview; steps: Step[] } {
  const report: Report = { errors: [], warnings: [], questions: [...list.questions] };
  const hasRoleColumn = list.columns.some(({ target }) => target === 'user_role');
  const steps = matchEntities(entries, stored, sameRows, report).flatMap((match) => {
    const entry = mergeEntries(match.entries, report.warnings);
    const role = entry.fields.is_sub_processor && !hasRoleColumn ? 'sub-processor' : list.role;
    const step = stepFor(entry, match.stored, role);
    if ((step.note?.length ?? 0) <= MAX_NOTE_CHARACTERS) return step;
    const message = `Its note would pass ${MAX_NOTE_CHARACTERS.toLocaleString('en')} characters. Leave out a long column.`;
    report.errors.push(...match.entries.map(({ row }) => ({ row, message })));
    return [];
  });

  const counts: ImportCounts = { created: 0, updated: 0, unchanged: 0 };
  for (const { shown } of steps) counts[shown.outcome]++;
  const errors = [...list.errors, ...report.errors].sort(byRow);
  const warnings = [...list.warnings, ...report.warnings].sort(byRow);
  return {
    steps,
    preview: { ...list, rows: steps.map(({ shown }) => shown), counts, errors, warnings, questions: report.questions },
  };
}

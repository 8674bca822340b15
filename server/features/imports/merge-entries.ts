import type { ImportedContact, ImportedFields, RowProblem } from '#contract/imports';
import { describeValue, ENTITY_FIELD_LABELS } from '#contract/rules/entity-words';
import { differences } from './differences';
import { addDetail, type Details } from './imported-note';
import { isSameContact } from './match-contacts';
import type { Match } from './match-entities';
import type { Entry } from './read-row';

function addContact(contacts: ImportedContact[], contact: ImportedContact, details: Details): void {
  const known = contacts.find((one) => isSameContact(one, contact));
  if (!known) return void contacts.push({ ...contact });
  known.contact_lists = [...new Set([...known.contact_lists, ...contact.contact_lists])];
  for (const field of ['name', 'email', 'phone', 'job_title'] as const) known[field] ||= contact[field];
  for (const value of Object.values(differences({ phone: contact.phone, job_title: contact.job_title }, known)))
    addDetail(details, 'More on contacts', `${known.name || known.email}, ${value}`);
}

/** A list may give an entity a row for each contact or product. Where they disagree, the first counts. */
export function mergeEntries(entries: Match['entries'], warnings: RowProblem[]): Entry {
  const [first] = entries;
  const merged: Entry = { row: first.row, fields: { ...first.fields }, contacts: [], details: new Map() };
  for (const { row, fields, contacts, details } of entries) {
    for (const contact of contacts) addContact(merged.contacts, contact, merged.details);
    for (const [label, values] of details) for (const value of values) addDetail(merged.details, label, value);
    if (row === first.row) continue;

    const { entity_name: _name, ...news } = differences(fields, merged.fields);
    const isElsewhere = news.entity_country !== undefined && merged.fields.entity_country !== undefined;
    const disputed: string[] = [];
    for (const [field, value] of Object.entries(news) as [keyof ImportedFields, string | boolean][]) {
      if ((merged.fields[field] ?? '') === '' && !(field === 'entity_region' && isElsewhere)) {
        Object.assign(merged.fields, { [field]: value });
      } else {
        addDetail(merged.details, `${ENTITY_FIELD_LABELS[field]}, also given as`, describeValue(field, value));
        disputed.push(`“${ENTITY_FIELD_LABELS[field]}”`);
      }
    }
    const dispute = disputed.length > 0 ? ` It differs in ${disputed.join(', ')}, which is kept in the note.` : '';
    warnings.push({
      row,
      message: `“${fields.entity_name}” is also in row ${first.row}, so they make one entity.${dispute}`,
    });
  }
  return merged;
}

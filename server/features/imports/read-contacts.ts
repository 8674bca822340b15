import { contactFields, type ContactFields } from '#contract/contacts';
import type { ImportedContact } from '#contract/imports';
import type { ColumnTarget } from '#contract/rules/import-choices';
import type { Cell } from '#server/reading/sheets/workbook';
import type { Column } from './columns/find-table';
import { says } from './columns/read-heading';
import { BREACH } from './columns/vocabulary';
import { readPeople } from './values/contacts';

const LISTS: Partial<Record<ColumnTarget, ImportedContact['contact_lists']>> = {
  dpo: ['entity_dpo'],
  eu_rep: ['entity_eu_rep'],
};
const PLAIN_FIELDS: Partial<Record<ColumnTarget, keyof ContactFields>> = {
  contact_phone: 'phone',
  contact_job_title: 'job_title',
};

const NO_QUALIFIER = new Set(['1', 'function']);

export interface RowCells {
  /** Nothing for a cell that is blank. */
  at(column: Column): Cell | undefined;
  /** Keeps the cell in the note, with a warning if there is a reason to give. */
  keep(column: Column, reason?: string): void;
}

/** The columns of each contact: "Billing contact" goes with "Billing email", and a bare "Email" with the name before it. */
export function groupContactColumns(columns: Column[]): Column[][] {
  const groups: { key: string; columns: Column[] }[] = [];
  for (const column of columns.filter(({ target }) => target.startsWith('contact_') || target in LISTS)) {
    const { target, heading } = column;
    const qualifiers = [
      ...heading.others.filter((word) => !NO_QUALIFIER.has(word)),
      says(heading, 'legal') ? 'legal' : '',
    ];
    const key = target in LISTS ? target : qualifiers.join('');
    const open = groups.filter((one) => target in LISTS || one.columns.every((held) => held.target !== target));
    const isBare = key === '' && target !== 'contact_name';
    const group =
      open.find((one) => one.key === key) ?? (isBare ? open.findLast((one) => !(one.key in LISTS)) : undefined);
    if (group) group.columns.push(column);
    else groups.push({ key, columns: [column] });
  }
  const isLastName = ({ target }: Column): number => Number(target === 'contact_last_name');
  return groups.map((group) => group.columns.toSorted((one, other) => isLastName(one) - isLastName(other)));
}

function peopleIn(column: Column, cell: Cell): Partial<ContactFields>[] | undefined {
  const field = PLAIN_FIELDS[column.target];
  if (field) return contactFields.shape[field].safeParse(cell.text).success ? [{ [field]: cell.text }] : undefined;
  const people = readPeople(cell);
  const wantsEmail =
    column.target === 'contact_email' || (says(column.heading, 'email') && !says(column.heading, 'name'));
  return wantsEmail && people?.some(({ email }) => !email) ? undefined : people;
}

function listsOf(columns: Column[]): ImportedContact['contact_lists'] {
  const isForBreaches = columns.some(({ heading }) => BREACH.test(heading.words));
  return [...(LISTS[columns[0]?.target ?? 'note'] ?? []), ...(isForBreaches ? (['entity_breach'] as const) : [])];
}

function readGroup(columns: Column[], cells: RowCells): ImportedContact[] {
  const contact_lists = listsOf(columns);
  const contacts: ImportedContact[] = [];
  const used: Column[] = [];
  for (const column of columns) {
    const cell = cells.at(column);
    if (!cell) continue;
    const people = peopleIn(column, cell);
    if (people) used.push(column);
    else cells.keep(column, column.target === 'contact_email' ? 'is not an email address' : 'does not fit a contact');
    for (const [index, person] of (people ?? []).entries()) {
      const contact = (contacts[index] ??= { name: '', email: '', phone: '', job_title: '', contact_lists });
      if (column.target === 'contact_last_name') person.name = `${contact.name} ${person.name ?? ''}`.trim();
      else if (
        Object.entries(person).some(([field, value]) => ![value, ''].includes(contact[field as keyof ContactFields]))
      ) {
        cells.keep(column);
        Object.assign(person, Object.fromEntries(Object.entries(contact).filter(([, value]) => value)));
      }
      Object.assign(contact, person);
    }
  }
  if (contacts.every((contact) => (contact.name || contact.email) && contactFields.safeParse(contact).success))
    return contacts;
  for (const column of used) cells.keep(column, 'belongs to no contact with a name or an email address');
  return [];
}

export const readContacts = (groups: Column[][], cells: RowCells): ImportedContact[] =>
  groups.flatMap((group) => readGroup(group, cells));

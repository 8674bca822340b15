import { takesManyColumns, type ColumnTarget } from '#contract/rules/import-choices';
import { DERIVED_COLUMNS } from '#server/features/entity-list/export-entities';
import type { Cell } from '#server/reading/sheets/workbook';
import { isBlank, readStatus, readYesNo } from '../values/answers';
import { hasEmail } from '../values/contacts';
import { readDate } from '../values/dates';
import { readCountry } from '../values/places';
import { isRoleWord } from '../values/roles';
import type { Column, SourceColumn } from './find-table';
import { headingTarget, PARTY } from './heading-target';
import { plainWords, says } from './read-heading';
import { settleRegions, takeBillingAddress } from './settle-places';
import { NOT_A_NAME } from './vocabulary';

const SAMPLE = 100;
const DERIVED_HEADINGS = new Set(DERIVED_COLUMNS.map(({ heading }) => plainWords(heading)));

function mostly({ values }: SourceColumn, test: (cell: Cell) => unknown): boolean {
  const sample = values.slice(0, SAMPLE).filter((cell) => !isBlank(cell));
  return sample.length > 0 && sample.filter(test).length >= sample.length / 2;
}

/** "DPA signed" may hold dates or ticks, "Sub-processor" names or ticks, and "Type" nearly anything. */
function targetByValues(column: SourceColumn): ColumnTarget {
  const { heading, values } = column;
  const target = headingTarget(heading);
  const holds = (test: (cell: Cell) => unknown): boolean => values.length === 0 || mostly(column, test);
  const isTicks = mostly(column, ({ text }) => readYesNo(text) !== undefined);
  if (target === 'entity_name' && isTicks) return says(heading, 'subProcessor') ? 'is_sub_processor' : 'note';
  if (target === 'entity_name' && says(heading, 'subProcessor') && values.length === 0) return 'is_sub_processor';
  if (/^(?:contact_|dpo|eu_rep)/.test(target) && isTicks) return 'note';
  if (target === 'contact_email') return heading.others.length === 0 || holds(hasEmail) ? target : 'note';
  if (target === 'effective_date') return says(heading, 'date') || holds(readDate) ? target : 'note';
  if (target === 'active') return holds(({ text }) => readStatus(text) !== undefined) ? target : 'note';
  if (target === 'user_role') return says(heading, 'our') || holds(isRoleWord) ? target : 'note';
  if (target === 'entity_country' && !says(heading, 'country') && !holds(({ text }) => readCountry(text)))
    return says(heading, 'seat') ? 'entity_address' : 'note';
  return target;
}

/** Which of several columns has the best claim to a field. */
function claim({ heading, target, values }: Column): number {
  if (values.length === 0) return -1;
  if (target === 'effective_date') return Number(says(heading, 'start')) * 2 + Number(says(heading, 'date', 'signed'));
  if (target === 'user_role') return says(heading, 'our') ? 1 : 0;
  if (target !== 'entity_name') return 0;
  if (says(heading, ...PARTY)) return says(heading, 'name') ? 4 : 3;
  return says(heading, 'tool') ? 1 : 2;
}

/** Failing a plain heading, one that speaks of a party will do, such as "Sub-processors engaged". */
function findNamesLoosely(columns: Column[]): void {
  if (columns.some((column) => column.target === 'entity_name' && claim(column) > 1)) return;
  const column = columns.find(
    (one) =>
      one.target === 'note' &&
      says(one.heading, ...PARTY, 'controller') &&
      !says(one.heading, 'role', 'contact', 'date') &&
      !NOT_A_NAME.test(one.heading.words) &&
      mostly(one, ({ type, text }) => type === 'text' && readYesNo(text) === undefined && !/@|:\/\//.test(text)),
  );
  if (!column) return;
  for (const other of columns) if (other.target === 'entity_name') other.target = 'note';
  column.target = 'entity_name';
}

function settleClaims(columns: Column[]): void {
  const taken = new Set<ColumnTarget>();
  for (const column of columns.toSorted((one, other) => claim(other) - claim(one))) {
    if (taken.has(column.target) && !takesManyColumns(column.target)) column.target = 'note';
    taken.add(column.target);
  }
}

/** Beside a column of companies, a bare "Name", "Role" or "Phone" among a contact's columns is that person's. */
function findPeople(columns: Column[]): void {
  const having = (target: ColumnTarget): Column | undefined => columns.find((column) => column.target === target);
  const bare = (meaning: 'name' | 'role'): Column | undefined =>
    columns.find(
      ({ heading, target }) =>
        target === 'note' && heading.others.length === 0 && heading.meanings.size === 1 && says(heading, meaning),
    );
  const [name, role, phone] = [bare('name'), bare('role'), having('entity_phone_number')];
  const given = having('contact_name');
  if (name && given && says(given.heading, 'first') && !having('contact_last_name')) name.target = 'contact_last_name';
  else if (name && !given && having('contact_email')) name.target = 'contact_name';

  const email = having('contact_email');
  if (!having('contact_name')) return;
  const isContact = (column: Column | undefined): boolean => column?.target.startsWith('contact_') ?? false;
  const neighbours = (column: Column): Column[] => columns.filter(({ index }) => Math.abs(index - column.index) === 1);
  if (role && role.heading.words.startsWith('rol') && neighbours(role).some((one) => isContact(one) || one === phone))
    role.target = 'contact_job_title';
  // In a list of sub-processors, "Function" says what the company does.
  const duty = columns.find(({ heading, target }) => target === 'note' && heading.words === 'function');
  const isAfterContact = (one: Column): boolean => one.index + 1 === duty?.index && (isContact(one) || one === phone);
  if (duty && !having('contact_job_title') && columns.some(isAfterContact)) duty.target = 'contact_job_title';
  if (!phone || says(phone.heading, ...PARTY, 'seat') || having('contact_phone')) return;
  const isAmongContact =
    columns.findIndex(isContact) < columns.indexOf(phone) && columns.indexOf(phone) < columns.findLastIndex(isContact);
  if (isAmongContact || (email && !says(email.heading, 'contact') && neighbours(phone).includes(email)))
    phone.target = 'contact_phone';
}

/** One such heading may be chance; several mean that the file is Proviso's own export. */
function passOverDerived(columns: Column[]): void {
  const derived = columns.filter(({ label }) => DERIVED_HEADINGS.has(plainWords(label)));
  if (derived.length >= 3) for (const column of derived) column.target = 'skip';
}

export function proposeColumns(source: SourceColumn[]): Column[] {
  const columns = source.map((column) => ({ ...column, target: targetByValues(column) }));
  const legal = columns.find(({ target, values }) => target === 'entity_legal_name' && values.length > 0);
  const hasGivenNames = columns.some(({ heading }) => says(heading, 'first'));
  const names = columns.filter(({ target }) => target === 'entity_name');
  // A legal name says better who the party is than a product's name does, or a person's.
  if (legal && names.every((column) => claim(column) < (hasGivenNames ? 3 : 2))) {
    for (const column of names) column.target = 'note';
    legal.target = 'entity_name';
  }
  findNamesLoosely(columns);
  takeBillingAddress(columns);
  settleClaims(columns);
  settleRegions(columns);
  findPeople(columns);
  passOverDerived(columns);
  return columns;
}

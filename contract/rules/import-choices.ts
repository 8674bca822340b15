import { ENTITY_FIELD_LABELS } from './entity-words';
import { ROLE_LABELS } from './roles';
import { ROPA_LABELS } from './ropa-fields';

const NO_FIELD = { note: 'Keep in a note', skip: 'Leave out' } as const;

/** What a column of a spreadsheet can become. */
export const COLUMN_TARGETS = {
  ...ENTITY_FIELD_LABELS,
  // Not "Our role": the column may well give theirs.
  user_role: 'Role',
  archived: 'Archived',
  contact_name: 'Contact’s name',
  contact_last_name: 'Contact’s last name',
  contact_email: 'Contact’s email',
  contact_phone: 'Contact’s phone',
  contact_job_title: 'Contact’s job title',
  dpo: 'Data protection officer',
  eu_rep: 'EU representative',
  ...NO_FIELD,
} as const;
export type ColumnTarget = keyof typeof COLUMN_TARGETS;

/** What a column of a register, or a label of its forms, can become. Several may fill one field. */
export const ROPA_TARGETS = { ...ROPA_LABELS, ...NO_FIELD } as const;
export type RopaTarget = keyof typeof ROPA_TARGETS;

/** What the other party is to us, in words that cannot be read both ways as "processor" can. */
export const RELATIONSHIPS = {
  vendor: `${ROLE_LABELS.Controller} (a vendor)`,
  'sub-processor': 'They process our customers’ data (a sub-processor)',
  customer: `${ROLE_LABELS.Processor} (a customer)`,
  both: ROLE_LABELS.Both,
  independent: 'They are an independent controller',
  none: 'Set no role',
} as const;
export type Relationship = keyof typeof RELATIONSHIPS;

export const LIKENESSES = { other: 'No, make a new entity', same: 'Yes, update that entity' } as const;
export type Likeness = keyof typeof LIKENESSES;

export const DATE_ORDERS = { 'day-first': 'Day first', 'month-first': 'Month first' } as const;
export type DateOrder = keyof typeof DATE_ORDERS;

export const takesManyColumns = (target: ColumnTarget): boolean =>
  /^(?:contact_|dpo|eu_rep|note|skip|entity_address)/.test(target);

export const describeProblem = ({ row, message }: { row?: number; message: string }): string =>
  row === undefined ? message : `Row ${row}: ${message}`;

export function describeCounts(counts: Record<'created' | 'updated' | 'unchanged', number>): string {
  const [created, updated, unchanged] = [counts.created, counts.updated, counts.unchanged].map((count) =>
    count.toLocaleString('en'),
  );
  return `${created} new, ${updated} updated, ${unchanged} unchanged`;
}

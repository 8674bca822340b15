import type { CompanyInfo } from '#contract/account';
import type { RopaRecord } from '#contract/ropa';
import type { Role } from '#contract/rules/roles';
import { askedOf, isNone, NONE, ROPA_ROLE_LABELS, sidesOf, type Side } from '#contract/rules/ropa';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';

export const TITLE = 'Records of processing activities';

/** What is exported, and on whose behalf. */
export interface Register {
  company: CompanyInfo;
  records: RopaRecord[];
  /** An instant. */
  at: string;
  author: string;
}

export type Field = keyof typeof ROPA_LABELS;

const FIELDS = Object.keys(ROPA_LABELS) as Field[];

/** Every field: after the name, what Article 30 asks of the side, in the order of its points. */
export function fieldsFor(side: Side | '', { withComments }: { withComments: boolean }): Field[] {
  const first: Field[] = ['activity_name', ...(side ? askedOf(side) : [])];
  return [...new Set([...first, ...FIELDS])].filter((field) => withComments || field !== 'comments');
}

export function fieldInWords(record: RopaRecord, field: Field): string {
  if (field === 'activity_name' && record.entity_id) return record.activity_name || record.name;
  if (field === 'user_role') return record.user_role && ROPA_ROLE_LABELS[record.user_role];
  if (field === 'linked_entities') return record.linked_entities.map(({ entity_name }) => entity_name).join('\n');
  return record[field] ?? '';
}

export function transfersInWords({ transfers }: RopaRecord): string {
  return transfers.map((transfer) => `${transferTitle(transfer)}: ${toolsInWords(transfer)}`).join('\n');
}

export function confirmationInWords({ confirmed_by, confirmed_at }: RopaRecord): string {
  return confirmed_at ? `Confirmed by ${confirmed_by} on ${confirmed_at.slice(0, 10)}` : 'NOT CONFIRMED';
}

export function standingInWords(record: RopaRecord): string {
  return record.entity_id ? `Relationship. ${confirmationInWords(record)}` : 'Activity';
}

export interface Referenced {
  record: RopaRecord;
  reference: string;
}

const ROLE_ORDER: Role[] = ['Controller', 'Both', 'Processor', ''];

/** Numbered so that each sheet counts upwards. */
export function withReferences(records: RopaRecord[]): Referenced[] {
  return records
    .toSorted((a, b) => ROLE_ORDER.indexOf(a.user_role) - ROLE_ORDER.indexOf(b.user_role))
    .map((record, index) => ({ record, reference: `R${index + 1}` }));
}

export function onSide(rows: Referenced[], side: Side | ''): Referenced[] {
  return rows.filter(({ record: { user_role } }) => (side ? sidesOf(user_role).includes(side) : !user_role));
}

/** Where nobody is appointed, their contact details are no unanswered question. */
const contactOf = (name: string, contact: string): string => contact || (isNone(name) ? NONE : '');

/** Article 30(1)(a) and 30(2)(a). */
export function companyHeader({ company, records, at, author }: Register): [label: string, text: string][] {
  const count = (side: Side): string => String(onSide(withReferences(records), side).length);
  const optional = (label: string, text: string, isNeeded = false): [string, string][] =>
    text || isNeeded ? [[label, text]] : [];
  return [
    ['Company', company.company_name],
    ...optional('Legal name', company.company_legal_name),
    ['Address', company.company_address],
    ...optional('Email address', company.company_email, !company.company_phone_number),
    ...optional('Phone number', company.company_phone_number),
    ['Data protection officer', company.dpo_name],
    ['Contact for the data protection officer', contactOf(company.dpo_name, company.dpo_contact)],
    ['Representative', company.representative_name],
    ['Contact for the representative', contactOf(company.representative_name, company.representative_contact)],
    ['Compiled', `${at.slice(0, 10)} at ${at.slice(11, 16)} UTC, by ${author}`],
    ['Records as controller, Art. 30(1)', count('Controller')],
    ['Records as processor, Art. 30(2)', count('Processor')],
  ];
}

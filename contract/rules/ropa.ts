import type { Role } from './roles';
import { ROPA_LABELS, ROPA_TEXT_FIELDS, type RopaTextField } from './ropa-fields';

/** Article 30(1) binds a controller, and Article 30(2) a processor. */
export const SIDES = ['Controller', 'Processor'] as const;
export type Side = (typeof SIDES)[number];

export const ROPA_ROLE_LABELS: Record<Role, string> = {
  '': 'Role not set',
  Controller: 'Controller',
  Processor: 'Processor',
  Both: 'Both',
};

export function sidesOf(role: Role): Side[] {
  return SIDES.filter((side) => role === side || role === 'Both');
}

/** The answer that there is nothing to list. An empty field has not been answered. */
export const NONE = 'None';

export function isNone(text: string): boolean {
  return /^(?:none|nil|n\/a|not applicable)\.?$/i.test(text.trim());
}

export const MAX_ROPA_TEXT = 20_000;
export const MAX_ANSWERED_AT_ONCE = 500;

export type RopaTexts = Record<RopaTextField, string>;

export const BLANK_TEXTS = Object.fromEntries(ROPA_TEXT_FIELDS.map((field) => [field, ''])) as RopaTexts;

export interface Duty {
  article: string;
  need: 'required' | 'where possible' | 'where appointed' | 'if transferred';
}

const DUTIES: Record<Side, Partial<Record<RopaTextField, Duty>>> = {
  Controller: {
    purpose_processing: { article: '30(1)(b)', need: 'required' },
    data_subjects: { article: '30(1)(c)', need: 'required' },
    personal_data_processed: { article: '30(1)(c)', need: 'required' },
    recipients: { article: '30(1)(d)', need: 'required' },
    countries: { article: '30(1)(e)', need: 'required' },
    safeguards: { article: '30(1)(e)', need: 'if transferred' },
    retention_schedule: { article: '30(1)(f)', need: 'where possible' },
    toms: { article: '30(1)(g)', need: 'where possible' },
  },
  Processor: {
    entity_name: { article: '30(2)(a)', need: 'required' },
    entity_contact: { article: '30(2)(a)', need: 'required' },
    dpo_name: { article: '30(2)(a)', need: 'where appointed' },
    dpo_contact: { article: '30(2)(a)', need: 'where appointed' },
    representative_name: { article: '30(2)(a)', need: 'where appointed' },
    representative_contact: { article: '30(2)(a)', need: 'where appointed' },
    categories_of_processing: { article: '30(2)(b)', need: 'required' },
    countries: { article: '30(2)(c)', need: 'required' },
    safeguards: { article: '30(2)(c)', need: 'if transferred' },
    toms: { article: '30(2)(d)', need: 'where possible' },
  },
};

export const askedOf = (side: Side): RopaTextField[] => Object.keys(DUTIES[side]) as RopaTextField[];

/** Empty for a field that the role may leave out. */
export function dutiesOf(field: RopaTextField, role: Role): Duty[] {
  return sidesOf(role).flatMap((side) => DUTIES[side][field] ?? []);
}

/** Without these nothing is processed, and nobody is processed for, so "None" does not answer them. */
const NEVER_NONE: RopaTextField[] = [
  'entity_name',
  'entity_contact',
  'purpose_processing',
  'categories_of_processing',
  'data_subjects',
  'personal_data_processed',
];

interface Judged extends RopaTexts {
  user_role: Role;
  transfers: { status: string }[];
}

export interface Completeness {
  answered: number;
  total: number;
  gaps: (RopaTextField | 'user_role')[];
}

const isGiven = (text: string): boolean => text !== '' && !isNone(text);
const isAbroad = ({ status }: { status: string }): boolean => status !== 'domestic';

function isAsked(field: RopaTextField, record: Judged): boolean {
  if (dutiesOf(field, record.user_role).length === 0) return false;
  if (field === 'dpo_contact') return isGiven(record.dpo_name);
  if (field === 'representative_contact') return isGiven(record.representative_name);
  return field !== 'safeguards' || record.transfers.some(isAbroad);
}

function isAnswered(field: RopaTextField, record: Judged): boolean {
  const text = record[field];
  if (field === 'countries' && record.transfers.some(isAbroad)) return !isNone(text);
  if (field === 'safeguards' && record.transfers.every(({ status }) => status !== 'no_valid_tool')) return true;
  return NEVER_NONE.includes(field) ? isGiven(text) : text !== '';
}

/** How much of what Article 30 asks of the role has been answered. Until there is a role, nothing can be asked. */
export function completenessOf(record: Judged): Completeness {
  if (!record.user_role) return { answered: 0, total: 1, gaps: ['user_role'] };
  const asked = ROPA_TEXT_FIELDS.filter((field) => isAsked(field, record));
  const gaps = asked.filter((field) => !isAnswered(field, record));
  return { answered: asked.length - gaps.length, total: asked.length, gaps };
}

export function gapsInWords({ gaps }: Completeness): string {
  return `Not answered: ${gaps.map((field) => ROPA_LABELS[field]).join('; ')}.`;
}

/** The specification's records have no activity name, so one made through its fields alone goes by what it has. */
export function recordName(record: Pick<RopaTexts, 'activity_name' | 'entity_name' | 'purpose_processing'>): string {
  const name = [record.activity_name, record.entity_name, record.purpose_processing].find(isGiven);
  return name?.split('\n')[0]?.slice(0, 200) ?? 'Unnamed activity';
}

import type { EntityFields } from '../entities';
import { countryName } from './countries';
import { ROLE_LABELS, type Role } from './roles';

export const ENTITY_FIELD_LABELS: Record<keyof EntityFields, string> = {
  entity_name: 'Name',
  entity_legal_name: 'Legal name',
  entity_address: 'Address',
  entity_phone_number: 'Phone number',
  entity_country: 'Country',
  entity_region: 'Region',
  user_role: 'Our role',
  is_sub_processor: 'Sub-processor',
  is_independent_controller: 'Independent controller',
  effective_date: 'Effective date',
  active: 'Active',
};

export function describeValue(field: keyof EntityFields, value: string | boolean): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (field === 'user_role') return ROLE_LABELS[value as Role];
  return field === 'entity_country' ? countryName(value) : value;
}

const MARKERS = ['is_sub_processor', 'is_independent_controller'] as const;

/** Such as "They process for us · Sub-processor". */
export function describeRole(entity: EntityFields): string {
  const markers = MARKERS.filter((marker) => entity[marker]).map((marker) => ENTITY_FIELD_LABELS[marker]);
  // Between independent controllers, neither processes for the other.
  const needsRole = entity.user_role || !entity.is_independent_controller;
  return [...(needsRole ? [ROLE_LABELS[entity.user_role]] : []), ...markers].join(' · ');
}

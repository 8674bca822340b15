import type { EntityFields } from '../entities';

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

import type { Role } from '#contract/rules/roles';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

export interface EntityTables {
  entities: AccountRecord & {
    entity_name: string;
    name_key: string;
    entity_legal_name: string;
    entity_address: string;
    entity_phone_number: string;
    user_role: Role;
    effective_date: string | null;
    active: Bit;
    active_dpa_id: string | null;
    /** Fields that nobody has set, to be filled from the contract when its analysis ends. */
    awaited_fields: Json<string[]>;
  };
}

import type { Role } from './roles';

export const ROPA = '/generate-ropa';

/** The id of a field, or of the transfers, on the page. An entity's page can hold two records. */
export const partId = (ropaId: string | null, part: string): string => `${part}-${ropaId}`;

interface Located extends Record<'ropa_id' | 'entity_id', string | null> {
  user_role?: Role;
}

/** An entity with the role Both opens at the controller's record, unless the address names the other. */
export function recordAddress({ ropa_id, entity_id, user_role }: Located, part?: 'transfers'): string {
  const side = user_role === 'Processor' ? '?side=Processor' : '';
  const page = entity_id ? `/entity/${entity_id}/ropa${side}` : `${ROPA}/edit/${ropa_id}`;
  return part ? `${page}#${partId(ropa_id, part)}` : page;
}

export const transfersAddress = (destination: string): string => `${ROPA}/transfers?destination=${destination}`;

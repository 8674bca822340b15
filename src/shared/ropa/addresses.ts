export const ROPA = '/generate-ropa';
export const TRANSFERS_ANCHOR = 'transfers';

export function recordAddress({ ropa_id, entity_id }: Record<'ropa_id' | 'entity_id', string | null>): string {
  return entity_id ? `/entity/${entity_id}/ropa` : `${ROPA}/edit/${ropa_id}`;
}

export function transfersAddress(destination: string): string {
  return `${ROPA}/transfers?destination=${destination}`;
}

export const assessmentAddress = (id: string): string => `/assessment/builder/${id}/questionnaire`;

/** An entity's page can hold two records. */
export const fieldId = (ropaId: string, field: string): string => `${field}-${ropaId}`;

export const ROPA = '/generate-ropa';

/** The id of a field, or of the transfers, on the page. An entity's page can hold two records. */
export const partId = (ropaId: string | null, part: string): string => `${part}-${ropaId}`;

export function recordAddress(
  { ropa_id, entity_id }: Record<'ropa_id' | 'entity_id', string | null>,
  part?: 'transfers',
): string {
  const page = entity_id ? `/entity/${entity_id}/ropa` : `${ROPA}/edit/${ropa_id}`;
  return part ? `${page}#${partId(ropa_id, part)}` : page;
}

export const transfersAddress = (destination: string): string => `${ROPA}/transfers?destination=${destination}`;

export const assessmentAddress = (id: string): string => `/assessment/builder/${id}/questionnaire`;

import type { Tx } from '#server/platform/database/schema';

/** Takes invented entities out of every incident. The incidents stay, since they may be about real ones too. */
export async function forgetEntities(tx: Tx, accountId: string, entityIds: string[]): Promise<void> {
  await tx
    .deleteFrom('incident_customers')
    .where('account_id', '=', accountId)
    .where('entity_id', 'in', entityIds)
    .execute();
  await tx
    .updateTable('incidents')
    .set({ source_entity_id: null, source_aware_at: null, source_terms: null })
    .where('account_id', '=', accountId)
    .where('source_entity_id', 'in', entityIds)
    .execute();
}

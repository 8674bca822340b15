import type { Role } from '#contract/rules/roles';
import type { Tx } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { choose } from './store';

/** Passes over any that a colleague has processed meanwhile. */
export async function setRole(tx: Tx, accountId: string, uploadIds: string[], user_role: Role): Promise<void> {
  const rows = await tx
    .selectFrom('uploads')
    .select(['id', 'chosen', 'processed_at'])
    .where('account_id', '=', accountId)
    .where('id', 'in', uploadIds)
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const id of uploadIds) {
    const upload = found(byId.get(id), 'upload');
    if (!upload.processed_at) await choose(tx, upload, { user_role });
  }
}

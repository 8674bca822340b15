import type { Duplicate } from '#contract/uploads';
import type { Db } from '#server/platform/database/schema';

/**
 * By DPA id, each waiting file that repeats one on an entity, or an earlier one in the queue. Other pages of the same
 * file are another contract.
 */
export async function findDuplicates(db: Db, accountId: string): Promise<Map<string, Duplicate>> {
  const read = db
    .selectFrom('dpas')
    .innerJoin('files', 'files.id', 'dpas.file_id')
    .where('dpas.account_id', '=', accountId)
    .where('dpas.analysis_id', 'is not', null);
  const waiting = read.where('dpas.entity_id', 'is', null);
  const rows = await read
    .leftJoin('entities', 'entities.id', 'dpas.entity_id')
    .select(['dpas.id', 'dpas.entity_id', 'entities.entity_name', 'start_page', 'end_page'])
    .select(['files.name', 'sha256', 'text_sha256'])
    .where((eb) => eb('sha256', 'in', waiting.select('sha256')).or('text_sha256', 'in', waiting.select('text_sha256')))
    .orderBy('dpas.created_at')
    .orderBy('dpas.id')
    .execute();

  const originals = new Map<string, (typeof rows)[number]>();
  const duplicates = new Map<string, Duplicate>();
  for (const row of [...rows.filter(({ entity_id }) => entity_id), ...rows.filter(({ entity_id }) => !entity_id)]) {
    const key = [row.text_sha256 ?? row.sha256, row.start_page, row.end_page].join();
    const original = originals.get(key);
    if (!original) originals.set(key, row);
    else if (!row.entity_id) {
      const { name, sha256, entity_id, entity_name } = original;
      duplicates.set(row.id, {
        same: sha256 === row.sha256 ? 'bytes' : 'text',
        dpa_file_name: name,
        entity_id,
        entity_name,
      });
    }
  }
  return duplicates;
}

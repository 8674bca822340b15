import { getCompanyInfo } from '#server/features/account/store';
import type { DpaRow } from '#server/features/dpas/store';
import { provisoIn } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import { proposeFields } from './propose-fields';
import { updateEntity } from './save-entity';
import { getEntity } from './store';

/** An upload may be processed before it has been read. It then ends up just as if it had waited. */
export async function fillAwaitedFields(tx: Tx, dpa: DpaRow, summary: FindingsSummary): Promise<void> {
  if (!dpa.entity_id) return;
  const entity = await getEntity(tx, dpa.account_id, dpa.entity_id);
  const awaited = fromJson(entity.awaited_fields);
  if (awaited.length === 0 || entity.active_dpa_id !== dpa.id) return;
  const { fields } = proposeFields(summary, dpa.file_name, await getCompanyInfo(tx, dpa.account_id));
  const changes = Object.fromEntries(Object.entries(fields).filter(([field]) => awaited.includes(field)));
  await updateEntity(tx, provisoIn(dpa.account_id), entity, changes, `Read from ${dpa.file_name}`);
}

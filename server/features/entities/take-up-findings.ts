import { getCompanyInfo } from '#server/features/account/store';
import type { DpaRow } from '#server/features/dpas/store';
import { provisoIn } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import { followingContractDate } from './follow-contract-date';
import { particularsOf, proposeFields } from './propose-fields';
import { setActiveDpa, updateEntity } from './save-entity';
import { getEntity, type EntityRow } from './store';

/** An upload may be processed before it has been read. It then ends up just as if it had waited. */
async function fillAwaitedFields(tx: Tx, entity: EntityRow, dpa: DpaRow, summary: FindingsSummary): Promise<void> {
  const awaited = fromJson(entity.awaited_fields);
  if (awaited.length === 0 || entity.active_dpa_id !== dpa.id) return;
  const { fields } = proposeFields(summary, dpa.file_name, await getCompanyInfo(tx, dpa.account_id));
  const proposed = awaited.includes('entity_name')
    ? fields
    : { ...fields, ...particularsOf(entity.entity_name, summary) };
  const changes = Object.fromEntries(Object.entries(proposed).filter(([field]) => awaited.includes(field)));
  await updateEntity(tx, provisoIn(dpa.account_id), entity, changes, `Read from ${dpa.file_name}`);
}

/** Carries a finished analysis into the DPA's entity, if it has one. `dpa` is as it stood before; `publish` shows it. */
export async function takeUpFindings(tx: Tx, dpa: DpaRow, publish: () => Promise<FindingsSummary>): Promise<void> {
  const { account_id, entity_id } = dpa;
  if (!entity_id) {
    await publish();
    return;
  }
  const proviso = provisoIn(account_id);
  const takeUp = async (): Promise<void> => {
    const summary = await publish();
    const entity = await getEntity(tx, account_id, entity_id);
    await fillAwaitedFields(tx, entity, dpa, summary);
    if (dpa.becomes_active) await setActiveDpa(tx, proviso, entity, dpa);
  };
  // The DPA from which the entity was made only fills the fields that await it.
  const isFirst = !dpa.analysis_id && !dpa.becomes_active;
  await (isFirst ? takeUp() : followingContractDate(tx, proviso, entity_id, takeUp));
}

import type { UploadDetails } from '#contract/uploads';
import { getCompanyInfo } from '#server/features/account/store';
import { attachDpa } from '#server/features/dpas/move-dpa';
import { proposeFields } from '#server/features/entities/propose-fields';
import { createEntity } from '#server/features/entities/save-entity';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { UploadRow } from './store';

/** Gives the entity's id. A repeat, such as a double click, gives the same one. */
export async function processUpload(
  tx: Tx,
  actor: Actor,
  upload: UploadRow,
  confirmed: Partial<UploadDetails>,
): Promise<string> {
  const { dpa } = upload;
  if (dpa.entity_id) return dpa.entity_id;
  const failure = fromOptionalJson(dpa.failure);
  if (failure) throw new Refusal(409, failure.message, { code: failure.code });

  const { fields } = proposeFields(
    fromOptionalJson(dpa.summary),
    dpa.file_name,
    await getCompanyInfo(tx, actor.accountId),
  );
  const chosen = { ...fromJson(upload.chosen), ...confirmed };
  const awaitedFields = dpa.status === 'done' ? [] : Object.keys(fields).filter((field) => !(field in chosen));
  const entityId = await createEntity(tx, actor, { ...fields, ...chosen }, { dpaId: dpa.id, awaitedFields });
  await attachDpa(tx, dpa, entityId);
  await tx.updateTable('uploads').set({ processed_at: now() }).where('id', '=', upload.id).execute();
  return entityId;
}

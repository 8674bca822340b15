import type { Processing } from '#contract/uploads';
import { getCompanyInfo } from '#server/features/account/store';
import { attachDpa } from '#server/features/dpas/move-dpa';
import { assertAsSeen } from '#server/features/entities/assert-as-seen';
import { particularsOf } from '#server/features/entities/propose-fields';
import { createEntity } from '#server/features/entities/save-entity';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { addVersion } from './add-version';
import { proposeUpload } from './propose-upload';
import type { UploadRow } from './store';

/** The entity that a person chose earlier, unless it has been deleted since. */
async function chosenEntityId(tx: Tx, upload: UploadRow): Promise<string | undefined> {
  const destination = fromJson(upload.destination);
  if (typeof destination === 'string') return undefined;
  return (await tx.selectFrom('entities').select('id').where('id', '=', destination.entity_id).executeTakeFirst())?.id;
}

/** Gives the entity's id: a new one, unless joining was asked for. A repeat, such as a double click, gives the same. */
export async function processUpload(tx: Tx, actor: Actor, upload: UploadRow, request: Processing): Promise<string> {
  const { dpa } = upload;
  if (dpa.entity_id) return dpa.entity_id;
  const failure = fromOptionalJson(dpa.failure);
  if (failure) throw new Refusal(409, failure.message, { code: failure.code });

  assertAsSeen(request.update_data ?? {}, request.previous_data, fromJson(upload.chosen));
  const { fields, summary } = proposeUpload(upload, await getCompanyInfo(tx, actor.accountId));
  const chosen = { ...fromJson(upload.chosen), ...request.update_data };
  const details = { ...fields, ...(chosen.entity_name && particularsOf(chosen.entity_name, summary)), ...chosen };
  let entityId = request.join_entity_id ?? (await chosenEntityId(tx, upload));
  if (entityId) {
    const version = { ...details, is_dpa: summary?.is_dpa ?? null };
    await addVersion(tx, actor, { dpa, entityId, version, activate: request.set_as_active_dpa });
  } else {
    const awaitedFields = dpa.status === 'done' ? [] : Object.keys(fields).filter((field) => !(field in chosen));
    entityId = await createEntity(tx, actor, details, { dpaId: dpa.id, awaitedFields });
    await attachDpa(tx, dpa, entityId);
  }
  await tx.updateTable('uploads').set({ processed_at: now() }).where('id', '=', upload.id).execute();
  return entityId;
}

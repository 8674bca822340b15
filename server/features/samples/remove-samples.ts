import { deleteAssessment } from '#server/features/assessments/save-assessment';
import { selectAssessments } from '#server/features/assessments/store';
import { deleteEntity } from '#server/features/entities/delete-entity';
import { forgetEntities } from '#server/features/incidents/forget-entities';
import { forgetRecipients } from '#server/features/notifications/forget-recipients';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { selectSamples } from './store';

/** Whatever was tried out on the samples goes with them. Gives the files whose bytes are to go. */
export async function removeSamples(tx: Tx, actor: Actor): Promise<string[]> {
  const ids = (await selectSamples(tx, actor.accountId).execute()).map(({ id }) => id);
  if (ids.length === 0) return [];
  const fileIds: string[] = [];
  for (const assessment of await selectAssessments(tx, actor.accountId).where('entity_id', 'in', ids).execute())
    fileIds.push(...(await deleteAssessment(tx, actor, assessment)));
  await forgetEntities(tx, actor.accountId, ids);
  await forgetRecipients(tx, actor, ids);
  for (const id of ids) fileIds.push(...(await deleteEntity(tx, actor, id)));
  return fileIds;
}

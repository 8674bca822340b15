import type { Resource } from '#contract/resources';
import { getAssessment } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { Refusal } from '#server/platform/errors';
import { storeFile } from '#server/platform/file-records';
import type { ReceivedFile } from '#server/platform/file-store';
import { recordChange } from '#server/platform/history';
import type { Services } from '#server/platform/services';
import { assertKnownType, subjectOf } from './change-resource';
import { listResources } from './store';

export interface NewResource extends Pick<Resource, 'display_name' | 'ai_resource_type' | 'origin'> {
  assessment_id: string;
  origin_entity_id?: string;
  force_always_use?: boolean;
}

export function addResource(
  context: Services & { actor: Actor },
  file: ReceivedFile,
  fields: NewResource,
): Promise<void> {
  const { actor, jobs } = context;
  const { accountId } = actor;
  return storeFile(context, accountId, file, async (tx) => {
    const assessment = await getAssessment(tx, accountId, fields.assessment_id);
    assertKnownType(assessment, fields.ai_resource_type);
    const twin = (await listResources(tx, accountId, assessment.id)).find(({ sha256 }) => sha256 === file.sha256);
    if (twin) {
      throw new Refusal(409, `The assessment already has this file, as “${twin.display_name}”.`, { code: 'duplicate' });
    }
    await tx
      .insertInto('resources')
      .values({
        ...fields,
        id: file.id,
        account_id: accountId,
        force_always_use: Number(fields.force_always_use ?? false),
        author_name: actor.name,
        status: 'reading',
        created_at: now(),
      })
      .execute();
    await jobs.add(tx, { kind: 'read-resource', accountId, resourceId: file.id });
    await recordChange(tx, actor, {
      ...subjectOf(fields),
      action: 'added',
      after: { name: file.name, sha256: file.sha256 },
    });
  });
}

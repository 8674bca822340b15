import type { ResourceDetails } from '#contract/resources';
import { OTHER_RESOURCE } from '#contract/rules/resources';
import { getAssessment, templateOf, type AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { forgetFile } from '#server/platform/file-records';
import { recordChange, recordFieldChanges, type Subject } from '#server/platform/history';
import { listResources, type ResourceRow } from './store';

/** Filed under the assessment, in whose history it shows. */
export function subjectOf({
  assessment_id,
  display_name,
}: Pick<ResourceRow, 'assessment_id' | 'display_name'>): Subject {
  return { subject: 'resource', subjectId: assessment_id, subjectName: display_name };
}

export function assertKnownType(assessment: AssessmentRow, type: string): void {
  const known = [...templateOf(assessment).ai_resources.map((wanted) => wanted.ai_resource_type), OTHER_RESOURCE];
  if (known.includes(type)) return;
  throw new Refusal(400, `This assessment takes these types of resource: ${known.join(', ')}.`, {
    field: 'ai_resource_type',
  });
}

export async function updateResource(
  tx: Tx,
  actor: Actor,
  before: ResourceRow,
  after: Partial<ResourceDetails>,
): Promise<void> {
  const { display_name, ai_resource_type, force_always_use } = { ...before, ...after };
  assertKnownType(await getAssessment(tx, actor.accountId, before.assessment_id), ai_resource_type);
  await tx
    .updateTable('resources')
    .set({ display_name, ai_resource_type, force_always_use: Number(force_always_use) })
    .where('id', '=', before.ai_resource_id)
    .execute();
  await recordFieldChanges<ResourceDetails>(tx, actor, { ...subjectOf(before), before, after });
}

/** Gives the files whose bytes are to go. */
export async function deleteResource(tx: Tx, actor: Actor, resource: ResourceRow): Promise<string[]> {
  await forgetFile(tx, actor.accountId, resource.ai_resource_id);
  await recordChange(tx, actor, { ...subjectOf(resource), action: 'deleted' });
  return [resource.ai_resource_id];
}

/** The same for all of an assessment's. */
export async function deleteResources(tx: Tx, actor: Actor, assessmentId: string): Promise<string[]> {
  const resources = await listResources(tx, actor.accountId, assessmentId);
  for (const resource of resources) await deleteResource(tx, actor, resource);
  return resources.map(({ ai_resource_id }) => ai_resource_id);
}

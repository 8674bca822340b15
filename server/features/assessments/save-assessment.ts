import { randomUUID } from 'node:crypto';
import type { InfoChanges } from '#contract/assessments';
import type { Reply } from '#contract/questionnaire';
import { ASSESSMENT_TYPES, FILL_IN_ALL, type AssessmentType } from '#contract/rules/assessment-types';
import { buildFlow } from '#contract/rules/flow/build-flow';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { progressOf } from '#contract/rules/flow/progress';
import { idsIn } from '#contract/rules/flow/values';
import { fold } from '#contract/rules/fold';
import { isAtLeast } from '#contract/rules/permissions';
import { getEntity } from '#server/features/entities/store';
import { deleteResources } from '#server/features/resources/change-resource';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged, Refusal } from '#server/platform/errors';
import { recordChange, recordFieldChanges } from '#server/platform/history';
import type { AssessmentRow } from './store';
import { getTemplate } from './templates/registry';

export async function createAssessment(
  tx: Tx,
  actor: Actor,
  { name, type, entityId }: { name: string; type: AssessmentType; entityId: string | null },
): Promise<string> {
  if (entityId) await getEntity(tx, actor.accountId, entityId);
  else if (ASSESSMENT_TYPES[type].needsEntity) throw new Refusal(400, FILL_IN_ALL, { field: 'entity_id' });
  const template = getTemplate(type);
  const id = randomUUID();
  await tx
    .insertInto('assessments')
    .values({
      id,
      account_id: actor.accountId,
      name,
      name_key: fold(name),
      type,
      template_version: template.version,
      entity_id: entityId,
      created_by: actor.name,
      created_at: now(),
      updated_at: now(),
      ...progressOf(buildFlow(template, {})),
      document_created: 0,
      creating_document: 0,
    })
    .execute();
  await recordChange(tx, actor, {
    subject: 'assessment',
    subjectId: id,
    subjectName: name,
    entityId,
    action: 'created',
  });
  return id;
}

export async function updateAssessment(
  tx: Tx,
  actor: Actor,
  assessment: AssessmentRow,
  changes: InfoChanges,
  seen: InfoChanges = {},
): Promise<void> {
  const before = { dpia_name: assessment.name, assessment_scheduled_action: assessment.review_date };
  for (const field of Object.keys(changes) as (keyof InfoChanges)[]) assertUnchanged(field, seen[field], before[field]);
  const { dpia_name: name, assessment_scheduled_action: review_date } = { ...before, ...changes };
  await tx
    .updateTable('assessments')
    .set({ name, name_key: fold(name), review_date, updated_at: now() })
    .where('id', '=', assessment.id)
    .execute();
  await recordFieldChanges(tx, actor, {
    subject: 'assessment',
    subjectId: assessment.id,
    subjectName: name,
    before,
    after: changes,
  });
}

/** The questionnaire asks for the review date too. Its answer stands unless another date has been set since. */
export async function followReviewDate(
  tx: Tx,
  actor: Actor,
  assessment: AssessmentRow,
  { question, value }: LiveQuestion,
  { answer }: Reply,
): Promise<void> {
  if (question.topic !== 'review_date' || ![null, value?.text].includes(assessment.review_date)) return;
  await updateAssessment(tx, actor, assessment, { assessment_scheduled_action: idsIn(answer)[0] ?? null });
}

export async function markDocument(
  tx: Tx,
  { id }: AssessmentRow,
  state: Partial<Pick<AssessmentRow, 'creating_document' | 'document_created'>>,
): Promise<void> {
  await tx.updateTable('assessments').set(state).where('id', '=', id).execute();
}

/** Gives the files whose bytes are to go. */
export async function deleteAssessment(
  tx: Tx,
  actor: Actor,
  { id, name, entity_id }: AssessmentRow,
): Promise<string[]> {
  const versions = tx.selectFrom('document_versions').select('number').where('assessment_id', '=', id);
  if (!isAtLeast(actor.type, 'admin') && (await versions.where('type', '=', 'approved').executeTakeFirst())) {
    throw new Refusal(403, 'Only an administrator can delete an assessment that has been approved.');
  }
  const fileIds = await deleteResources(tx, actor, id);
  await tx.deleteFrom('assessments').where('id', '=', id).execute();
  await recordChange(tx, actor, {
    subject: 'assessment',
    subjectId: id,
    entityId: entity_id,
    action: 'deleted',
    subjectName: name,
  });
  return fileIds;
}

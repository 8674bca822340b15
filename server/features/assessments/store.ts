import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Answers, Template } from '#contract/questionnaire';
import { buildFlow } from '#contract/rules/flow/build-flow';
import type { Flow } from '#contract/rules/flow/flow';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { getTemplate, templateName } from './templates/registry';

export type AssessmentRow = Selectable<Tables['assessments']> & { entity_name: string | null };

export function selectAssessments(db: Db, accountId: string): SelectQueryBuilder<Tables, 'assessments', AssessmentRow> {
  return db
    .selectFrom('assessments')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('entities')
        .select('entity_name')
        .whereRef('entities.id', '=', 'assessments.entity_id')
        .as('entity_name'),
    )
    .where('account_id', '=', accountId);
}

export async function getAssessment(db: Db, accountId: string, id: string): Promise<AssessmentRow> {
  return found(await selectAssessments(db, accountId).where('id', '=', id).executeTakeFirst(), 'assessment');
}

/** The version that it started with. */
export function templateOf({ type, template_version }: AssessmentRow): Template {
  return getTemplate(templateName(type, template_version));
}

/** Those on abandoned branches too. */
export async function getAnswers(db: Db, assessment: AssessmentRow): Promise<Answers> {
  const rows = await db
    .selectFrom('assessment_answers')
    .selectAll()
    .where('assessment_id', '=', assessment.id)
    .execute();
  return Object.fromEntries(
    rows.map((row) => [
      row.answer_key,
      {
        answer: fromJson(row.answer),
        answer_id: row.answer_id,
        other_text: row.other_text,
        last_updated: row.updated_at,
        answered_by: row.answered_by,
        revision: row.revision,
        ai_suggested_answers: fromJson(row.suggestions),
      },
    ]),
  );
}

export async function getFlow(db: Db, assessment: AssessmentRow): Promise<Flow> {
  return buildFlow(templateOf(assessment), await getAnswers(db, assessment));
}

import type { Assessment } from '#contract/assessments';
import type { selectAssessments } from './store';

/** Reads assessments with how far their documents have come. */
export async function describeAssessments(query: ReturnType<typeof selectAssessments>): Promise<Assessment[]> {
  const rows = await query
    .select((eb) => [
      eb
        .selectFrom('document_versions')
        .select('type')
        .whereRef('assessment_id', '=', 'assessments.id')
        .where('type', '!=', 'conflict')
        .orderBy('number', 'desc')
        .limit(1)
        .as('version_type'),
      eb
        .selectFrom('assessment_documents')
        .select('approver_id')
        .whereRef('assessment_id', '=', 'assessments.id')
        .as('approver_id'),
      eb
        .selectFrom('conversations')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('assessment_id', '=', 'assessments.id')
        .where('resolved_by', 'is', null)
        .as('open_comments'),
    ])
    .execute();
  return rows.map((row) => ({
    dpia_id: row.id,
    id: row.id,
    name: row.name,
    type: row.type,
    entityId: row.entity_id,
    entityName: row.entity_name,
    started: row.created_at,
    lastUpdated: row.updated_at,
    reviewdDate: row.review_date,
    isDocumentCreated: Boolean(row.document_created),
    isApproved: row.version_type === 'approved',
    approverId: row.approver_id,
    openComments: row.open_comments ?? 0,
    progress: { answered: row.answered, total: row.total },
    residualRisk: row.residual_risk,
  }));
}

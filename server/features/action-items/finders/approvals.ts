import { panelAddress } from '#contract/rules/assessment-addresses';
import type { Db } from '#server/platform/database/schema';
import type { Found } from '../found';

/** Sign-off has begun once an approver is named, or anything is recorded that no approval has used up. */
export async function findApprovalItems(db: Db, accountId: string): Promise<Found[]> {
  const documents = await db
    .selectFrom('assessments')
    .leftJoin('assessment_documents as state', 'state.assessment_id', 'assessments.id')
    .select((eb) => {
      const versions = eb.selectFrom('document_versions').whereRef('assessment_id', '=', 'assessments.id');
      const signOffs = eb.selectFrom('document_sign_offs').whereRef('assessment_id', '=', 'assessments.id');
      const newest = versions.select('number').orderBy('number', 'desc').limit(1);
      return [
        'id',
        'name',
        'entity_id',
        'approver_id',
        newest.where('type', '!=', 'conflict').as('current'),
        newest.where('type', '=', 'approved').as('approved'),
        signOffs.select('version').orderBy('position', 'desc').limit(1).as('last_signed'),
      ];
    })
    .where('assessments.account_id', '=', accountId)
    .where('document_created', '=', 1)
    .orderBy('name_key')
    .execute();

  return documents
    .filter(({ current, approved }) => current !== approved)
    .filter(({ approver_id, last_signed, approved }) => approver_id !== null || last_signed !== approved)
    .map(({ id, name, entity_id, approver_id, approved }) => ({
      kind: 'approval_waiting_list',
      subjectId: id,
      title: name,
      detail: approved === null ? '' : `Changed since version ${approved} was approved`,
      link: panelAddress(id, 'sign-off'),
      entityId: entity_id,
      ownerId: approver_id,
      cause: `${approver_id} ${approved}`,
    }));
}

import { panelAddress } from '#contract/rules/assessment-addresses';
import { countOf } from '#contract/rules/count-of';
import { groupBy } from '#contract/rules/group-by';
import type { Db } from '#server/platform/database/schema';
import type { Found } from '../found';

/**
 * An open conversation waits for whoever wrote in it before its last writer. One that nobody has answered waits for
 * whoever created the document or, if they began it themselves, for its approver.
 */
export async function findCommentItems(db: Db, accountId: string): Promise<Found[]> {
  const comments = await db
    .selectFrom('conversations')
    .innerJoin('comments', 'comments.conversation_id', 'conversations.id')
    .innerJoin('assessments', 'assessments.id', 'conversations.assessment_id')
    .leftJoin('assessment_documents as state', 'state.assessment_id', 'assessments.id')
    .select(['comments.id', 'conversation_id', 'author_id', 'author_name'])
    .select(['assessments.id as dpia_id', 'name', 'entity_id', 'approver_id'])
    .select((eb) =>
      eb
        .selectFrom('document_versions as version')
        .select('version.author_id')
        .whereRef('version.assessment_id', '=', 'assessments.id')
        .where('version.number', '=', 1)
        .as('creator_id'),
    )
    .where('conversations.account_id', '=', accountId)
    .where('resolved_by', 'is', null)
    .orderBy('position', 'desc')
    .execute();

  const threadOf = groupBy(comments, ({ conversation_id }) => conversation_id);
  const lastWords = comments
    .filter((comment) => threadOf(comment.conversation_id)[0] === comment)
    .map((last) => {
      const writers = threadOf(last.conversation_id).map(({ author_id }) => author_id);
      const ownerId = [...writers, last.creator_id, last.approver_id].find((id) => id && id !== last.author_id) ?? null;
      return { ...last, ownerId, subjectId: `${last.dpia_id} ${ownerId ?? ''}`.trim() };
    });
  const waiting = groupBy(lastWords, ({ subjectId }) => subjectId);
  return lastWords
    .filter((last) => waiting(last.subjectId)[0] === last)
    .map(({ id, subjectId, dpia_id, name, entity_id, ownerId, author_name }) => ({
      kind: 'open_comment_list',
      subjectId,
      title: name,
      detail: `${countOf(waiting(subjectId).length, 'open comment')}, the latest by ${author_name}`,
      link: panelAddress(dpia_id, 'comments'),
      entityId: entity_id,
      ownerId,
      cause: id,
    }));
}

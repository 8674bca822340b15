import type { Conversation } from '#contract/assessment-documents';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Db } from '#server/platform/database/schema';

/** In the order in which they began. */
export async function listConversations(db: Db, { id }: AssessmentRow): Promise<Conversation[]> {
  const rows = await db
    .selectFrom('conversations')
    .innerJoin('comments', 'comments.conversation_id', 'conversations.id')
    .select([
      'quote',
      'resolved_by as resolvedBy',
      'comments.id as uid',
      'conversation_id as conversationUid',
      'content',
    ])
    .select(['author_id as author', 'author_name as authorName'])
    .select(['comments.created_at as createdAt', 'modified_at as modifiedAt'])
    .where('assessment_id', '=', id)
    .orderBy('position')
    .execute();
  const conversations = new Map<string, Conversation>();
  for (const { quote, resolvedBy, ...comment } of rows) {
    const uid = comment.conversationUid;
    conversations.set(uid, {
      uid,
      quote,
      resolvedBy,
      comments: [...(conversations.get(uid)?.comments ?? []), comment],
    });
  }
  return [...conversations.values()];
}

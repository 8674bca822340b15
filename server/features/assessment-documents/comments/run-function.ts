import { randomUUID } from 'node:crypto';
import type { Comment, CommentFunction } from '#contract/assessment-documents';
import { isAtLeast, NO_PERMISSION } from '#contract/rules/permissions';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { recordEvent } from '../record-event';
import { listConversations } from './store';

const NOT_YOURS = { code: 'not_yours' };

type NewComment = Extract<CommentFunction, { function: 'new' }>['comment_data'];

async function addComment(tx: Tx, actor: Actor, assessment: AssessmentRow, given: NewComment): Promise<string> {
  const record = { account_id: actor.accountId, created_at: now() };
  const conversation_id = given.conversation_id || randomUUID();
  await tx
    .insertInto('conversations')
    .values({ ...record, id: conversation_id, assessment_id: assessment.id, quote: given.quote })
    // A reply opens a resolved conversation again, or nobody would see it.
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ resolved_by: null }))
    .execute();
  const author = { author_id: actor.userId, author_name: actor.name };
  await tx
    .insertInto('comments')
    .values({ ...record, ...author, id: randomUUID(), conversation_id, content: given.comment_text })
    .execute();
  return conversation_id;
}

/** The history keeps what they said. A conversation goes with its last comment. */
async function deleteComments(tx: Tx, actor: Actor, assessment: AssessmentRow, comments: Comment[]): Promise<void> {
  if (!isAtLeast(actor.type, 'admin') && comments.some(({ author }) => author !== actor.userId)) {
    throw new Refusal(
      403,
      'Only an administrator can delete somebody else’s comment. You can resolve it instead.',
      NOT_YOURS,
    );
  }
  for (const { uid, authorName, content } of comments) {
    await tx.deleteFrom('comments').where('id', '=', uid).execute();
    await recordEvent(tx, actor, assessment, 'comment_deleted', { before: `${authorName}: ${content}` });
  }
  await tx
    .deleteFrom('conversations')
    .where('assessment_id', '=', assessment.id)
    .where(
      'id',
      'not in',
      tx.selectFrom('comments').select('conversation_id').where('account_id', '=', actor.accountId),
    )
    .execute();
}

/** Gives the conversation's id, for a new comment. */
export async function runCommentFunction(
  tx: Tx,
  actor: Actor,
  assessment: AssessmentRow,
  input: CommentFunction,
): Promise<string | void> {
  if (input.function === 'get_all') return;
  if (!isAtLeast(actor.type, 'user')) throw new Refusal(403, NO_PERMISSION, NOT_YOURS);
  const all = (await listConversations(tx, assessment)).flatMap(({ comments }) => comments);
  const comment = (id: string): Comment =>
    found(
      all.find(({ uid }) => uid === id),
      'comment',
    );
  const thread = (id: string): Comment[] => {
    const comments = all.filter(({ conversationUid }) => conversationUid === id);
    return found(comments.length > 0 ? comments : undefined, 'conversation');
  };

  switch (input.function) {
    case 'new':
      if (input.comment_data.conversation_id) thread(input.comment_data.conversation_id);
      return addComment(tx, actor, assessment, input.comment_data);
    case 'edit': {
      const { uid, author } = comment(input.comment_data.comment_id);
      if (author !== actor.userId) throw new Refusal(403, 'Only its author can edit a comment.', NOT_YOURS);
      const changes = { content: input.comment_data.comment_text, modified_at: now() };
      await tx.updateTable('comments').set(changes).where('id', '=', uid).execute();
      return;
    }
    case 'resolve':
    case 'reopen': {
      const { conversation_id } = input.comment_data;
      thread(conversation_id);
      const resolved_by = input.function === 'resolve' ? actor.name : null;
      await tx.updateTable('conversations').set({ resolved_by }).where('id', '=', conversation_id).execute();
      return;
    }
    case 'delete_comment':
      return deleteComments(tx, actor, assessment, [comment(input.comment_data.comment_id)]);
    case 'delete_conversation':
      return deleteComments(tx, actor, assessment, thread(input.comment_data.conversation_id));
    case 'delete_all':
      return deleteComments(tx, actor, assessment, all);
  }
}

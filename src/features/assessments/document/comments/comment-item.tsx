import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Comment } from '#contract/assessment-documents';
import { formatInstant } from '#src/lib/format';
import { useWrite } from '#src/lib/queries';
import { useCan, useSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { TypedText } from '#src/ui/item-list';
import { Muted, Row, Stack } from '#src/ui/layout';
import { useDocument } from '../document-context';
import { CommentForm } from './comment-form';
import { useDelete } from './use-delete';

export function CommentItem({ comment }: { comment: Comment }): ReactElement {
  const { uid: comment_id, author, authorName, content, createdAt, modifiedAt } = comment;
  const { dpia_id } = useDocument();
  const [isEditing, setEditing] = useState(false);
  const write = useWrite('/api/dpia/doc_comments');
  const remove = useDelete([comment], 'this comment', {
    dpia_id,
    function: 'delete_comment',
    comment_data: { comment_id },
  });
  const [isOwn, canEdit] = [useSession()?.user_id === author, useCan('user')];
  return (
    <Stack as="li" $gap={1}>
      <Row $spread $gap={0}>
        <div>
          <strong>{authorName}</strong>
          <Muted>
            {formatInstant(createdAt)}
            {modifiedAt && ' · edited'}
          </Muted>
        </div>
        <Row $gap={0}>
          {isOwn && canEdit && (
            <Button $small $look="quiet" aria-label="Edit comment" onClick={() => setEditing(true)}>
              <Pencil />
            </Button>
          )}
          {remove && (
            <Button $small $look="quiet" aria-label="Delete comment" onClick={remove}>
              <Trash2 />
            </Button>
          )}
        </Row>
      </Row>
      {isEditing ? (
        <CommentForm
          conversationId={comment.conversationUid}
          label="Your comment"
          submitLabel="Save"
          text={content}
          onSubmit={(comment_text) => write({ dpia_id, function: 'edit', comment_data: { comment_id, comment_text } })}
          onClose={() => setEditing(false)}
        />
      ) : (
        <TypedText>{content}</TypedText>
      )}
    </Stack>
  );
}

import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Check, Unlink } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Conversation } from '#contract/assessment-documents';
import { useAction, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { color, radius, space } from '#src/ui/theme';
import { useDocument } from '../document-context';
import { goTo } from '../go-to';
import { rangesOf } from './anchors';
import { CommentForm } from './comment-form';
import { CommentItem } from './comment-item';
import { Quoted } from './quoted';
import { useDelete } from './use-delete';

const Box = styled(Stack)<{ $isCurrent: boolean }>`
  padding: ${space(3)};
  border: 1px solid ${({ $isCurrent }) => ($isCurrent ? color.accentDeep : color.line)};
  border-radius: ${radius.control};
`;

function ThreadActions({ conversation: { uid, comments, resolvedBy } }: { conversation: Conversation }): ReactElement {
  const { dpia_id } = useDocument();
  const comment_data = { conversation_id: uid };
  const [isReplying, setReplying] = useState(false);
  const [write, act] = [useWrite('/api/dpia/doc_comments'), useAction('/api/dpia/doc_comments')];
  const remove = useDelete(comments, 'this conversation', { dpia_id, function: 'delete_conversation', comment_data });
  if (isReplying) {
    const reply = (comment_text: string): Promise<unknown> =>
      write({ dpia_id, function: 'new', comment_data: { ...comment_data, comment_text } });
    return (
      <CommentForm
        conversationId={uid}
        label="Your reply"
        submitLabel="Send"
        onSubmit={reply}
        onClose={() => setReplying(false)}
      />
    );
  }
  return (
    <Row $gap={1}>
      <Button $small onClick={() => setReplying(true)}>
        Reply
      </Button>
      <Button
        $small
        busy={act.isPending}
        onClick={() => act.mutate({ dpia_id, function: resolvedBy ? 'reopen' : 'resolve', comment_data })}
      >
        {resolvedBy ? 'Reopen' : 'Resolve'}
      </Button>
      {remove && comments.length > 1 && (
        <Button $small $look="quiet" onClick={remove}>
          Delete thread
        </Button>
      )}
    </Row>
  );
}

interface Props {
  editor: Editor;
  conversation: Conversation;
  /** The cursor has entered its text. */
  onPoint: () => void;
}

export function Thread({ editor, conversation, onPoint }: Props): ReactElement {
  const { uid, quote, comments, resolvedBy } = conversation;
  const box = useRef<HTMLDivElement>(null);
  const { isAnchored, isCurrent } = useEditorState({
    editor,
    selector() {
      const [ranges, { head }] = [rangesOf(editor, uid), editor.state.selection];
      return { isAnchored: ranges.length > 0, isCurrent: ranges.some(({ from, to }) => from <= head && head <= to) };
    },
  });
  const reveal = useEffectEvent(() => {
    if (resolvedBy) return;
    onPoint();
    // Only the panel scrolls: the page must stay where the user is writing.
    requestAnimationFrame(() => box.current?.offsetParent?.scrollTo({ top: box.current.offsetTop - 12 }));
  });
  useEffect(() => {
    if (isCurrent) reveal();
  }, [isCurrent]);

  return (
    <Box ref={box} as="li" $gap={3} $isCurrent={isCurrent}>
      {isAnchored ? (
        <button type="button" title="Go to this text" onClick={() => goTo(editor, rangesOf(editor, uid)[0]?.from ?? 0)}>
          <Quoted>{quote || 'Go to the text'}</Quoted>
        </button>
      ) : (
        quote && (
          <Stack $gap={1} style={{ alignItems: 'flex-start' }}>
            <Quoted>{quote}</Quoted>
            <Badge $tone="neutral">
              <Unlink /> No longer tied to the text
            </Badge>
          </Stack>
        )
      )}
      <Stack as="ol" $gap={3}>
        {comments.map((comment) => (
          <CommentItem key={comment.uid} comment={comment} />
        ))}
      </Stack>
      {resolvedBy && (
        <Row as={Muted} $gap={1}>
          <Check /> Resolved by {resolvedBy}
        </Row>
      )}
      {useCan('user') && <ThreadActions conversation={conversation} />}
    </Box>
  );
}

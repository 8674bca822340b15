import type { Editor } from '@tiptap/core';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import type { Conversation } from '#contract/assessment-documents';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { useDocument } from '../document-context';
import { showConversations } from './anchors';
import { Thread } from './thread';
import { useDelete } from './use-delete';
import { WritingContext } from './writing-context';

interface Props {
  editor: Editor;
  conversations: Conversation[];
  onPoint: () => void;
}

export function CommentsPanel({ editor, conversations, onPoint }: Props): ReactElement {
  const { dpia_id } = useDocument();
  const [showsResolved, setShowsResolved] = useState(false);
  const [begun, setBegun] = useState<string[]>([]);
  const { error } = useRead('/api/dpia/doc_get', { dpia_id });
  const canEdit = useCan('user');
  const all = conversations.flatMap(({ comments }) => comments);
  const removeAll = useDelete(all, 'every comment on this document', { dpia_id, function: 'delete_all' });
  useEffect(() => showConversations(editor, conversations), [editor, conversations]);

  const resolved = conversations.filter(({ resolvedBy }) => resolvedBy).length;
  // A colleague may resolve a conversation while the user is writing in it.
  const shown = conversations.filter(({ uid, resolvedBy }) => showsResolved || !resolvedBy || begun.includes(uid));
  const noteWriting = useCallback((uid: string) => {
    setBegun((uids) => [...uids, uid]);
    return () => setBegun((uids) => uids.toSpliced(uids.indexOf(uid), 1));
  }, []);
  return (
    <Stack $gap={3}>
      {error && <Notice tone="bad">Error getting comments - Status code !== 200. {error.message}</Notice>}
      {shown.length === 0 ? (
        <Muted>No open comments.{canEdit && ' To add one, select some words and choose Comment.'}</Muted>
      ) : (
        <Stack as="ul" $gap={2} aria-label="Conversations">
          <WritingContext value={noteWriting}>
            {shown.map((conversation) => (
              <Thread key={conversation.uid} editor={editor} conversation={conversation} onPoint={onPoint} />
            ))}
          </WritingContext>
        </Stack>
      )}
      <Row $spread>
        {resolved > 0 && (
          <Button $small onClick={() => setShowsResolved(!showsResolved)}>
            {showsResolved ? 'Hide' : 'Show'} {resolved} resolved
          </Button>
        )}
        {removeAll && conversations.length > 1 && (
          <Button $small $look="quiet" onClick={removeAll}>
            Delete all
          </Button>
        )}
      </Row>
    </Stack>
  );
}

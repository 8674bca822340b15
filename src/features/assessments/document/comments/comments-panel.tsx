import type { Editor } from '@tiptap/core';
import { useEffect, useState, type ReactElement } from 'react';
import type { Conversation } from '#contract/assessment-documents';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { useDocument } from '../document-context';
import { showConversations } from './anchors';
import { Thread } from './thread';
import { useDelete } from './use-delete';

interface Props {
  editor: Editor;
  conversations: Conversation[];
  onPoint: () => void;
}

export function CommentsPanel({ editor, conversations, onPoint }: Props): ReactElement {
  const { dpia_id } = useDocument();
  const [showsResolved, setShowsResolved] = useState(false);
  const canEdit = useCan('user');
  const all = conversations.flatMap(({ comments }) => comments);
  const removeAll = useDelete(all, 'every comment on this document', { dpia_id, function: 'delete_all' });
  useEffect(() => showConversations(editor, conversations), [editor, conversations]);

  const resolved = conversations.filter(({ resolvedBy }) => resolvedBy).length;
  const shown = conversations.filter(({ resolvedBy }) => showsResolved || !resolvedBy);
  return (
    <Stack $gap={3}>
      {shown.length === 0 ? (
        <Muted>No open comments.{canEdit && ' To add one, select some words and choose Comment.'}</Muted>
      ) : (
        <Stack as="ul" $gap={2} aria-label="Conversations">
          {shown.map((conversation) => (
            <Thread key={conversation.uid} editor={editor} conversation={conversation} onPoint={onPoint} />
          ))}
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

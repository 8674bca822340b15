import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Skeleton } from '#src/ui/progress';
import { color, media, radius, shadow, space } from '#src/ui/theme';
import { CommentsPanel } from './comments/comments-panel';
import { useCommentTool } from './comments/use-comment-tool';
import { DocumentActions } from './document-actions';
import { useDocument } from './document-context';
import { GenerationNotice, SavingNotices } from './document-notices';
import { Outline } from './outline';
import { Paper } from './paper';
import { SaveStatus } from './save-status';
import { SidePanel } from './side-panel';
import { SignOffPanel } from './sign-off/sign-off-panel';
import { useDocumentEditor } from './use-document-editor';
import { useFirstPanel } from './use-first-panel';
import { VersionsDialog, type VersionsStart } from './versions/versions-dialog';

const Split = styled.div`
  display: grid;
  grid-template-columns: ${space(78)} minmax(0, 1fr);
  align-items: start;
  gap: ${space(4)};
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

/** Stays in view, since the user may be far down the text when a save fails. */
const Pinned = styled(Stack)`
  position: sticky;
  bottom: ${space(4)};
  z-index: 1;
  margin: ${space(0, 4)};
  > * {
    border: 1px solid ${color.line};
    border-radius: ${radius.card};
    box-shadow: ${shadow.floating};
  }
`;

export function Workspace(): ReactElement {
  const { dpia_id, actor } = useDocument();
  const signOff = useRead('/api/dpia/doc_get_sign_off', { dpia_id });
  const conversations = useRead('/api/dpia/doc_get', { dpia_id }).data?.conversations;
  const isOpen = useSelector(actor, (state) => state.matches('created'));
  const [panel, setPanel] = useState(useFirstPanel());
  const [versions, setVersions] = useState<VersionsStart>();
  const [revised, setRevised] = useState<number>();

  const approved = signOff.data?.is_approved ? signOff.data.approval?.doc_version_id : undefined;
  const isFrozen = approved !== undefined && approved !== revised;
  const readOnly = !useCan('user') || !isOpen || isFrozen;
  const editor = useDocumentEditor(readOnly);
  const showComments = (): void => setPanel('comments');
  const commentTool = useCommentTool({ editor, onAdded: showComments });
  if (!signOff.isFetched) return <Skeleton />;

  const open = conversations?.filter(({ resolvedBy }) => !resolvedBy).length;

  const tabs = {
    outline: { label: 'Outline', content: <Outline editor={editor} /> },
    comments: {
      label: open ? `Comments (${open})` : 'Comments',
      content: conversations && <CommentsPanel editor={editor} conversations={conversations} onPoint={showComments} />,
    },
    'sign-off': {
      label: 'Sign-off',
      content: <Loaded query={signOff}>{(data) => <SignOffPanel signOff={data} />}</Loaded>,
    },
  };
  const tools = (
    <>
      {commentTool.button}
      <SaveStatus />
    </>
  );
  return (
    <Stack>
      <DocumentActions
        signOff={signOff.data}
        onRevise={isFrozen ? () => setRevised(approved) : undefined}
        onVersions={() => setVersions('current')}
      />
      <GenerationNotice />
      <Split>
        <SidePanel tabs={tabs} selected={panel} onSelect={setPanel} />
        <Stack $gap={2}>
          <Paper editor={editor} readOnly={readOnly} tools={tools} />
          <Pinned $gap={2}>
            <SavingNotices onSeeKept={() => setVersions('kept')} />
          </Pinned>
        </Stack>
      </Split>
      {commentTool.dialog}
      {versions && <VersionsDialog start={versions} onClose={() => setVersions(undefined)} />}
    </Stack>
  );
}

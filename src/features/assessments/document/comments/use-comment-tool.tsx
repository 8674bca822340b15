import type { Editor } from '@tiptap/core';
import { MessageSquarePlus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { commentText } from '#contract/assessment-documents';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { ToolButton } from '#src/ui/editor/tool-button';
import { TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';
import { useDocument } from '../document-context';
import { markSelection } from './anchors';
import { Quoted } from './quoted';

const LONGEST_QUOTE = 500;

interface Props {
  editor: Editor;
  onAdded: () => void;
}

function selectedText({ state: { doc, selection } }: Editor): string {
  return doc.textBetween(selection.from, selection.to, '\n', '\n').slice(0, LONGEST_QUOTE).trim();
}

function CommentDialog({
  editor,
  quote,
  onAdded,
  onClose,
}: Props & { quote: string; onClose: () => void }): ReactElement {
  const { dpia_id } = useDocument();
  const form = useSchemaForm(commentText, { comment_text: '' });
  const write = useWrite('/api/dpia/doc_comments');

  async function add({ comment_text }: { comment_text: string }): Promise<void> {
    const { conversation_id } = await write({ dpia_id, function: 'new', comment_data: { comment_text, quote } });
    // Meanwhile a newer version may have replaced the selected words, or an approval frozen them.
    if (conversation_id && editor.isEditable && selectedText(editor) === quote) markSelection(editor, conversation_id);
    onAdded();
  }

  return (
    <FormDialog title="New comment" form={form} submitLabel="Add comment" onSubmit={add} onClose={onClose}>
      <Quoted>{quote}</Quoted>
      <TextAreaField name="comment_text" label="Your comment" rows={4} />
    </FormDialog>
  );
}

/** The dialog stands apart from the toolbar, which goes when a colleague regenerates or approves the document. */
export function useCommentTool(props: Props): { button: ReactElement; dialog: ReactNode } {
  const [quote, setQuote] = useState('');

  function start(): void {
    const selected = selectedText(props.editor);
    if (selected) setQuote(selected);
    else toast('Select the words that you want to comment on.', 'warning');
  }

  return {
    button: (
      <ToolButton onClick={start}>
        <MessageSquarePlus /> Comment
      </ToolButton>
    ),
    dialog: quote && <CommentDialog {...props} quote={quote} onClose={() => setQuote('')} />,
  };
}

import { use, useEffect, type ReactElement } from 'react';
import { commentText } from '#contract/assessment-documents';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { TextAreaField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { WritingContext } from './writing-context';

interface Props {
  conversationId: string;
  label: string;
  submitLabel: string;
  text?: string;
  onSubmit: (comment_text: string) => Promise<unknown>;
  onClose: () => void;
}

export function CommentForm({ conversationId, label, submitLabel, text = '', onSubmit, onClose }: Props): ReactElement {
  const form = useSchemaForm(commentText, { comment_text: text });
  useEffect(() => form.setFocus('comment_text'), [form]);
  const noteWriting = use(WritingContext);
  useEffect(() => noteWriting?.(conversationId), [noteWriting, conversationId]);
  return (
    <Form
      form={form}
      submitLabel={submitLabel}
      onSubmit={({ comment_text }) => onSubmit(comment_text).then(onClose)}
      actions={<Button onClick={onClose}>Cancel</Button>}
    >
      <TextAreaField name="comment_text" label={label} />
    </Form>
  );
}

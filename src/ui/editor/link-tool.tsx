import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Link2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { isSafeLink } from '#contract/rules/rich-text';
import { Button } from '../button';
import { TextField } from '../fields';
import { FormDialog } from '../form-dialog';
import { Row } from '../layout';
import { ToolButton } from './tool-button';

/** People type "example.org" and "dpo@example.org". */
function completed(typed: string): string {
  const address = typed.trim();
  if (/^[^\s:/@]+@[^\s/@]+$/.test(address)) return `mailto:${address}`;
  return /^[^\s:/]+\.[^\s:/]/.test(address) ? `https://${address}` : address;
}

const RULES = { validate: (typed: string) => isSafeLink(completed(typed)) || 'Enter a web or email address.' };

function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactElement {
  const current = editor.getAttributes('link').href as string | undefined;
  const form = useForm({ defaultValues: { address: current ?? '' } });

  async function link({ address }: { address: string }): Promise<void> {
    const attrs = { href: completed(address) };
    const chain = editor.chain().focus().extendMarkRange('link');
    if (current || !editor.state.selection.empty) chain.setLink(attrs).run();
    else chain.insertContent({ type: 'text', text: address.trim(), marks: [{ type: 'link', attrs }] }).run();
  }

  function unlink(): void {
    editor.chain().focus().unsetLink().run();
    onClose();
  }

  const remove = current && <Button onClick={unlink}>Remove link</Button>;
  return (
    <FormDialog title="Link" form={form} submitLabel="Save link" onSubmit={link} onClose={onClose} actions={remove}>
      <TextField name="address" label="Web or email address" rules={RULES} />
    </FormDialog>
  );
}

export function LinkTool({ editor }: { editor: Editor }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isLink = useEditorState({ editor, selector: () => editor.isActive('link') });

  function close(): void {
    setOpen(false);
    editor.commands.focus();
  }

  return (
    // React passes the dialog's submit on to any form around the editor.
    <Row onSubmit={(event) => event.stopPropagation()}>
      <ToolButton aria-label="Link" title="Link" aria-pressed={isLink} onClick={() => setOpen(true)}>
        <Link2 />
      </ToolButton>
      {isOpen && <LinkDialog editor={editor} onClose={close} />}
    </Row>
  );
}

import type { Editor, Extensions } from '@tiptap/core';
import { useEditor } from '@tiptap/react';
import { useEffect, useMemo, useState } from 'react';
import type { RichTextMode } from '#contract/rules/rich-text';
import { cleanPaste } from './clean-paste';
import { EXTENSIONS } from './extensions';

const CLEARANCE = { top: 64, bottom: 96, left: 0, right: 0 };

interface Options {
  mode: RichTextMode;
  /** What a screen reader calls the text. */
  label: string;
  /** Read once. To load other text, call `editor.commands.setContent` or give the component a new `key`. */
  initialHtml: string;
  /** An empty text is given as ''. */
  onChange: (html: string) => void;
  onBlur?: () => void;
  readOnly?: boolean;
  /** Read once. */
  extensions?: Extensions;
}

/** An editor for `RichEditor` to show. */
export function useRichEditor({ label, onChange, onBlur, readOnly = false, ...first }: Options): Editor {
  const [setUp] = useState(() => ({
    content: first.initialHtml,
    extensions: [...EXTENSIONS[first.mode], ...(first.extensions ?? [])],
    injectNonce: document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce,
  }));
  const editorProps = useMemo(
    () => ({
      attributes: {
        role: 'textbox',
        tabindex: '0',
        'aria-multiline': 'true',
        'aria-label': label,
        'aria-readonly': String(readOnly),
      },
      // Keeps the cursor clear of a toolbar or a notice that floats over the text.
      scrollThreshold: CLEARANCE,
      scrollMargin: CLEARANCE,
      transformPastedHTML: cleanPaste,
    }),
    [label, readOnly],
  );
  const editor = useEditor({
    ...setUp,
    editorProps,
    editable: !readOnly,
    onUpdate: ({ editor: changed }) => onChange(changed.isEmpty ? '' : changed.getHTML()),
    onBlur: () => onBlur?.(),
  });
  useEffect(() => editor.setEditable(!readOnly, false), [editor, readOnly]);
  return editor;
}

/** Types at the cursor. Whatever the text holds, it stays text. */
export function insertText(editor: Editor, text: string): void {
  editor.chain().focus().insertContent({ type: 'text', text }).run();
}

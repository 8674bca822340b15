import { Extension, type Editor } from '@tiptap/core';
import { useEffect, useRef, useState } from 'react';
import { replaceText } from '#src/ui/editor/replace-text';
import { useRichEditor } from '#src/ui/editor/use-rich-editor';
import { CommentMark } from './comments/anchors';
import { useDocument } from './document-context';

/** Sends the machine each edit, and shows each version that it loads. */
export function useDocumentEditor(readOnly: boolean): Editor {
  const { actor } = useDocument();
  const [first] = useState(() => actor.getSnapshot().context.loaded);
  const shown = useRef(first);
  const save = (): true => {
    actor.send({ type: 'save' });
    return true;
  };
  const editor = useRichEditor({
    mode: 'full',
    label: 'Document',
    initialHtml: first.html,
    readOnly,
    extensions: [CommentMark, Extension.create({ name: 'save', addKeyboardShortcuts: () => ({ 'Mod-s': save }) })],
    onChange: (html) => actor.send({ type: 'edit', html }),
  });

  // Not by rendering: a key pressed before the next render would save the old text as an edit of the new version.
  useEffect(() => {
    function follow(): void {
      const { loaded } = actor.getSnapshot().context;
      if (loaded === shown.current || editor.isDestroyed) return;
      shown.current = loaded;
      replaceText(editor, loaded.html);
    }
    follow();
    const subscription = actor.subscribe(follow);
    return () => subscription.unsubscribe();
  }, [actor, editor]);
  return editor;
}

import type { Editor } from '@tiptap/core';

/** Puts the cursor at a position, and its paragraph in the middle of the window. */
export function goTo(editor: Editor, position: number): void {
  editor.commands.setTextSelection(position);
  editor.view.focus();
  editor.view.dom.focus({ preventScroll: true });
  const { node } = editor.view.domAtPos(position);
  (node instanceof Element ? node : node.parentElement)?.scrollIntoView({ block: 'center' });
}

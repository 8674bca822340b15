import { createDocument, type Editor } from '@tiptap/core';
import { Selection } from '@tiptap/pm/state';

/** Loads other text, as no edit of the user's. Only the blocks that differ are replaced, so the cursor stays put. */
export function replaceText(editor: Editor, html: string): void {
  const { doc, tr, selection } = editor.state;
  const [old, fresh] = [[...doc.children], [...createDocument(html, editor.schema).children]];
  let [from, to] = [0, doc.content.size];
  while (fresh[0] && old[0]?.eq(fresh[0])) {
    from += old.shift()?.nodeSize ?? 0;
    fresh.shift();
  }
  while (fresh.length > 0 && old.at(-1)?.eq(fresh.at(-1) ?? doc)) {
    to -= old.pop()?.nodeSize ?? 0;
    fresh.pop();
  }
  tr.replaceWith(from, to, fresh);
  if (from < selection.head && selection.head < to) {
    tr.setSelection(Selection.near(tr.doc.resolve(Math.min(selection.head, tr.doc.content.size))));
  }
  editor.view.dispatch(tr.setMeta('addToHistory', false).setMeta('preventUpdate', true));
}

import { Mark, type Editor, type Range } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import type { Conversation } from '#contract/assessment-documents';

const ATTRIBUTE = 'data-comment';
/** Shorter words may well stand once more in the text, and mean something else there. */
const SHORTEST_QUOTE_SOUGHT = 20;

interface Anchors {
  conversations: Conversation[];
  /** By conversation. One whose text is gone has none. */
  ranges: Map<string, Range[]>;
}

const key = new PluginKey<Anchors>('anchors');

function placesOf(doc: Node, quote: string): Range[] {
  const places: Range[] = [];
  doc.descendants((node, position) => {
    if (!node.isTextblock) return true;
    const parts = node.textBetween(0, node.content.size, undefined, '\n').split(quote);
    const from = position + 1 + (parts[0]?.length ?? 0);
    places.push(...parts.slice(1).map(() => ({ from, to: from + quote.length })));
    return false;
  });
  return places;
}

/** Regenerating or restoring drops the marks, so a conversation without one looks for its words, if they stand once. */
function locate(doc: Node, conversations: Conversation[]): Anchors {
  const marked = new Map<unknown, Range[]>();
  doc.descendants(({ marks, nodeSize }, from) => {
    for (const { attrs } of marks) {
      marked.set(attrs[ATTRIBUTE], [...(marked.get(attrs[ATTRIBUTE]) ?? []), { from, to: from + nodeSize }]);
    }
  });
  const sought = (quote: string): Range[] => {
    const places = quote.length < SHORTEST_QUOTE_SOUGHT ? [] : placesOf(doc, quote);
    return places.length === 1 ? places : [];
  };
  return {
    conversations,
    ranges: new Map(conversations.map(({ uid, quote }) => [uid, marked.get(uid) ?? sought(quote)])),
  };
}

const highlights = new Plugin<Anchors>({
  key,
  state: {
    init: (_, { doc }) => locate(doc, []),
    apply(change, anchors) {
      const given = change.getMeta(key) as Conversation[] | undefined;
      return given || change.docChanged ? locate(change.doc, given ?? anchors.conversations) : anchors;
    },
  },
  props: {
    decorations(state) {
      const { conversations = [], ranges } = key.getState(state) ?? {};
      const open = conversations.flatMap(({ uid, resolvedBy }) => (resolvedBy ? [] : (ranges?.get(uid) ?? [])));
      return DecorationSet.create(
        state.doc,
        open.map(({ from, to }) => Decoration.inline(from, to, { nodeName: 'mark' })),
      );
    },
  },
});

/** Travels with the text that it marks. It shows only while its conversation is open, so resolving edits nothing. */
export const CommentMark = Mark.create({
  name: 'comment',
  inclusive: false,
  excludes: '',
  addAttributes: () => ({ [ATTRIBUTE]: { parseHTML: (element: HTMLElement) => element.getAttribute(ATTRIBUTE) } }),
  parseHTML: () => [{ tag: `span[${ATTRIBUTE}]` }],
  renderHTML: ({ HTMLAttributes }) => ['span', HTMLAttributes, 0],
  addProseMirrorPlugins: () => [highlights],
});

export function showConversations(editor: Editor, conversations: Conversation[]): void {
  if (!editor.isDestroyed) editor.commands.setMeta(key, conversations);
}

export function rangesOf(editor: Editor, uid: string): Range[] {
  return key.getState(editor.state)?.ranges.get(uid) ?? [];
}

export function markSelection(editor: Editor, uid: string): void {
  const { tr, selection } = editor.state;
  const mark = editor.schema.mark('comment', { [ATTRIBUTE]: uid });
  for (const { $from, $to } of selection.ranges) tr.addMark($from.pos, $to.pos, mark);
  editor.view.dispatch(tr.setMeta('addToHistory', false));
  editor.commands.focus(selection.to);
}

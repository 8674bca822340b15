import { Extension, type Attribute, type Extensions } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { allowedAttributes, isSafeLink, type RichTextMode } from '#contract/rules/rich-text';

/** An attribute that is read and written as it stands, if the server would keep it. */
function kept(name: string): Attribute {
  return {
    default: null,
    keepOnSplit: false,
    parseHTML: (element) =>
      allowedAttributes('full', element.localName, { [name]: element.getAttribute(name) ?? '' })[name],
  };
}

const Looks = Extension.create({
  name: 'looks',
  addGlobalAttributes: () => [
    { types: ['paragraph', 'blockquote'], attributes: { 'data-look': kept('data-look') } },
    { types: ['tableCell', 'tableHeader'], attributes: { 'data-tone': kept('data-tone'), width: kept('width') } },
  ],
});

const CELL_SPANS = { colspan: { default: 1 }, rowspan: { default: 1 }, colwidth: { default: null, rendered: false } };

/** Without the inline styles that TipTap sizes tables by, which the content security policy forbids. */
const TABLES = [
  Table.extend({
    renderHTML: () => ['table', ['tbody', 0]],
    addNodeView: () => null,
    addKeyboardShortcuts() {
      // By default Tab adds a row after the last cell, so that the keyboard could never leave.
      return { ...this.parent?.(), Tab: () => this.editor.commands.goToNextCell() };
    },
  }),
  TableRow,
  TableHeader.extend({ addAttributes: () => CELL_SPANS }),
  TableCell.extend({ addAttributes: () => CELL_SPANS }),
];

const COMMON = {
  code: false,
  codeBlock: false,
  horizontalRule: false,
  trailingNode: false,
  link: {
    openOnClick: false,
    defaultProtocol: 'https',
    isAllowedUri: (address: string) => isSafeLink(address),
    HTMLAttributes: { target: null, rel: null },
  },
} as const;

export const EXTENSIONS: Record<RichTextMode, Extensions> = {
  plain: [StarterKit.configure({ ...COMMON, heading: false, blockquote: false, strike: false, underline: false })],
  full: [StarterKit.configure({ ...COMMON, heading: { levels: [1, 2, 3] } }), ...TABLES, Looks],
};

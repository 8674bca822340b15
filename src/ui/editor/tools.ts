import type { ChainedCommands } from '@tiptap/core';
import {
  Bold,
  Heading1,
  Heading2,
  Heading3,
  Italic,
  List,
  ListOrdered,
  Redo2,
  TextQuote,
  Underline,
  Undo2,
  type LucideIcon,
} from 'lucide-react';

export interface Tool {
  label: string;
  icon: LucideIcon;
  run: (chain: ChainedCommands) => ChainedCommands;
  /** The mark or node that it switches on and off. The tool is offered where the editor has that. */
  toggles?: [name: string, attributes?: object];
}

const heading = (level: 1 | 2 | 3, icon: LucideIcon): Tool => ({
  label: `Heading ${level}`,
  icon,
  run: (chain) => chain.toggleHeading({ level }),
  toggles: ['heading', { level }],
});

export const TOOL_GROUPS: Tool[][] = [
  [
    { label: 'Undo', icon: Undo2, run: (chain) => chain.undo() },
    { label: 'Redo', icon: Redo2, run: (chain) => chain.redo() },
  ],
  [heading(1, Heading1), heading(2, Heading2), heading(3, Heading3)],
  [
    { label: 'Bold', icon: Bold, run: (chain) => chain.toggleBold(), toggles: ['bold'] },
    { label: 'Italic', icon: Italic, run: (chain) => chain.toggleItalic(), toggles: ['italic'] },
    { label: 'Underline', icon: Underline, run: (chain) => chain.toggleUnderline(), toggles: ['underline'] },
  ],
  [
    { label: 'Bulleted list', icon: List, run: (chain) => chain.toggleBulletList(), toggles: ['bulletList'] },
    { label: 'Numbered list', icon: ListOrdered, run: (chain) => chain.toggleOrderedList(), toggles: ['orderedList'] },
    { label: 'Quotation', icon: TextQuote, run: (chain) => chain.toggleBlockquote(), toggles: ['blockquote'] },
  ],
];

import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { ChevronDown, Table } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuList } from '../menu';
import { ToolButton } from './tool-button';

type Actions = Record<string, (chain: ChainedCommands) => ChainedCommands>;

const OUTSIDE: Actions = { 'Insert a table': (chain) => chain.insertTable({ rows: 3, cols: 3, withHeaderRow: true }) };

const INSIDE: Actions = {
  'Add a row above': (chain) => chain.addRowBefore(),
  'Add a row below': (chain) => chain.addRowAfter(),
  'Add a column on the left': (chain) => chain.addColumnBefore(),
  'Add a column on the right': (chain) => chain.addColumnAfter(),
  'Shade as low risk': (chain) => chain.setCellAttribute('data-tone', 'good'),
  'Shade as medium risk': (chain) => chain.setCellAttribute('data-tone', 'warning'),
  'Shade as high risk': (chain) => chain.setCellAttribute('data-tone', 'bad'),
  'Remove the shading': (chain) => chain.setCellAttribute('data-tone', null),
  'Delete the row': (chain) => chain.deleteRow(),
  'Delete the column': (chain) => chain.deleteColumn(),
  'Delete the table': (chain) => chain.deleteTable(),
};

export function TableMenu({ editor }: { editor: Editor }): ReactElement {
  const isInside = useEditorState({ editor, selector: () => editor.isActive('table') });
  return (
    <Menu>
      <MenuButton as={ToolButton} aria-label="Table" title="Table">
        <Table /> <ChevronDown />
      </MenuButton>
      <MenuList>
        {Object.entries(isInside ? INSIDE : OUTSIDE).map(([label, run]) => (
          <MenuItem key={label} as="button" onClick={() => run(editor.chain().focus()).run()}>
            {label}
          </MenuItem>
        ))}
      </MenuList>
    </Menu>
  );
}

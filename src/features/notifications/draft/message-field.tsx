import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { Braces } from 'lucide-react';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { styled } from 'styled-components';
import { MERGE_FIELDS } from '#contract/rules/merge-fields';
import { RichEditor } from '#src/ui/editor/rich-editor';
import { ToolButton } from '#src/ui/editor/tool-button';
import { insertText, useRichEditor } from '#src/ui/editor/use-rich-editor';
import { Muted, Stack } from '#src/ui/layout';
import { MenuList } from '#src/ui/menu';
import { layer } from '#src/ui/theme';

const Caption = styled.span`
  font-weight: 550;
`;

/** The form's `notification_main_text`. */
export function MessageField({ readOnly }: { readOnly?: boolean }): ReactElement {
  const { field } = useController<{ notification_main_text: string }>({ name: 'notification_main_text' });
  const editor = useRichEditor({
    mode: 'plain',
    label: 'Message',
    initialHtml: field.value,
    onChange: field.onChange,
    readOnly,
  });
  const fieldMenu = (
    <Menu>
      <MenuButton as={ToolButton}>
        <Braces /> Insert field
      </MenuButton>
      <MenuList style={{ zIndex: layer.dialog + 1 }}>
        {Object.entries(MERGE_FIELDS).map(([name, label]) => (
          <MenuItem key={name} as="button" onClick={() => insertText(editor, `{{${name}}}`)}>
            {label}
          </MenuItem>
        ))}
      </MenuList>
    </Menu>
  );
  return (
    <Stack $gap={1}>
      <Caption>Message</Caption>
      <Muted>Fields are filled in for each recipient. Any other {'{{name}}'} becomes a blank for you to fill.</Muted>
      <RichEditor editor={editor} readOnly={readOnly} tools={fieldMenu} />
    </Stack>
  );
}

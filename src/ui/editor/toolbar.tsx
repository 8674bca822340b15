import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { useEffect, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row } from '../layout';
import { color, hairline, radius, space } from '../theme';
import { LinkTool } from './link-tool';
import { TableMenu } from './table-menu';
import { ToolButton } from './tool-button';
import { TOOL_GROUPS, type Tool } from './tools';

const Bar = styled(Row)`
  gap: ${space(1, 3)};
  padding: ${space(1.5, 2)};
  background: ${color.surface};
  border-bottom: ${hairline};
  border-radius: ${radius.control} ${radius.control} 0 0;
`;

function CommandButton({ editor, tool }: { editor: Editor; tool: Tool }): ReactElement {
  const { label, icon: Icon, run, toggles } = tool;
  const { isOn, isIdle } = useEditorState({
    editor,
    selector: () => ({
      isOn: toggles && editor.isActive(...toggles),
      isIdle: !toggles && !run(editor.can().chain()).run(),
    }),
  });
  return (
    <ToolButton
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      // The text keeps the focus, so that the next key is not lost.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => run(editor.chain().focus()).run()}
    >
      <Icon />
    </ToolButton>
  );
}

/** One stop for the Tab key; the arrows, Home and End move within it. */
export function Toolbar({ editor, children }: { editor: Editor; children?: ReactNode }): ReactElement {
  const bar = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLButtonElement[] => [...(bar.current?.querySelectorAll('button') ?? [])];
  const makeStop = (stop?: Element): void => {
    for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
  };
  useEffect(() => makeStop(buttons().find((button) => button.tabIndex === 0) ?? buttons()[0]));

  function move(event: KeyboardEvent): void {
    const all = buttons();
    const at = all.findIndex((button) => button === event.target);
    const to = { ArrowRight: (at + 1) % all.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    makeStop(all.at(to));
    all.at(to)?.focus();
  }

  const { marks, nodes } = editor.schema;
  const isOffered = ({ toggles }: Tool): boolean => !toggles || toggles[0] in marks || toggles[0] in nodes;
  const groups = TOOL_GROUPS.map((group) => group.filter(isOffered)).filter((group) => group.length > 0);
  return (
    <Bar ref={bar} role="toolbar" aria-label="Formatting" onKeyDown={move}>
      {groups.map((group) => (
        <Row key={group[0]?.label} $gap={0.5}>
          {group.map((tool) => (
            <CommandButton key={tool.label} editor={editor} tool={tool} />
          ))}
        </Row>
      ))}
      <Row $gap={0.5}>
        <LinkTool editor={editor} />
        {'table' in nodes && <TableMenu editor={editor} />}
      </Row>
      {children}
    </Bar>
  );
}

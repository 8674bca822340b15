import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Muted } from '#src/ui/layout';
import { color, radius, space, text } from '#src/ui/theme';
import { goTo } from './go-to';

const Entry = styled.button<{ $level: number }>`
  ${text.detail}
  width: 100%;
  padding: ${({ $level }) => space(1, 2, 1, $level * 3 - 1)};
  font-weight: ${({ $level }) => ($level === 1 ? 550 : 400)};
  color: ${({ $level }) => ($level === 1 ? color.ink : color.muted)};
  border-radius: ${radius.control};
  outline-offset: -2px;
  &:hover {
    background: ${color.sunken};
  }
`;

function headingsOf(editor: Editor): { level: number; words: string; position: number }[] {
  const headings: ReturnType<typeof headingsOf> = [];
  editor.state.doc.forEach(({ type, attrs, textContent: words }, offset) => {
    if (type.name === 'heading' && words.trim())
      headings.push({ level: Number(attrs.level), words, position: offset + 1 });
  });
  return headings;
}

export function Outline({ editor }: { editor: Editor }): ReactElement {
  // Positions shift with every key, so they are looked up only when needed.
  const headings = useEditorState({
    editor,
    selector: () => headingsOf(editor).map(({ level, words }) => ({ level, words })),
  });
  if (headings.length === 0) return <Muted>The document’s headings will be listed here.</Muted>;
  return (
    <ol>
      {headings.map(({ level, words }, index) => (
        <li key={index}>
          <Entry type="button" $level={level} onClick={() => goTo(editor, headingsOf(editor)[index]?.position ?? 0)}>
            {words}
          </Entry>
        </li>
      ))}
    </ol>
  );
}

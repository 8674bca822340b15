import type { Editor } from '@tiptap/core';
import { EditorContent } from '@tiptap/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, media, radius, space } from '../theme';
import { prose } from './prose';
import { Toolbar } from './toolbar';

const Frame = styled.div`
  min-width: 0;
  background: ${color.surface};
  border: 1px solid ${color.control};
  border-radius: ${radius.control};
  .tiptap {
    ${prose}
    min-height: ${space(48)};
    padding: ${space(3, 4)};
    overflow-x: auto;
    border-radius: ${radius.control};
    outline-offset: -1px;
    /* Smaller text makes a phone zoom in on focus. */
    ${media.phone} {
      font-size: 16px;
    }
  }
  .selectedCell {
    box-shadow: inset 0 0 0 2px ${color.accentDeep};
  }
`;

interface Props {
  /** From `useRichEditor`. */
  editor: Editor;
  readOnly?: boolean;
  /** More `ToolButton`s, for the end of the toolbar. */
  tools?: ReactNode;
  className?: string;
}

export function RichEditor({ editor, readOnly, tools, className }: Props): ReactElement {
  return (
    <Frame className={className}>
      {!readOnly && <Toolbar editor={editor}>{tools}</Toolbar>}
      <EditorContent editor={editor} />
    </Frame>
  );
}

import { styled } from 'styled-components';
import { RichEditor } from '#src/ui/editor/rich-editor';
import { color, media, radius, space } from '#src/ui/theme';

/** The editor as a page, whose toolbar follows the reader down it. */
export const Paper = styled(RichEditor)`
  border-color: ${color.line};
  border-radius: ${radius.card};
  [role='toolbar'] {
    position: sticky;
    top: 0;
    z-index: 1;
    flex-wrap: nowrap;
    padding-right: 0;
    overflow-x: auto;
    border-radius: ${radius.card} ${radius.card} 0 0;
    > * {
      flex: none;
    }
  }
  && .tiptap {
    min-height: 60dvh;
    padding: ${space(10, 12, 14)};
    border-radius: 0 0 ${radius.card} ${radius.card};
    outline-width: 1px;
    outline-color: ${color.control};
    ${media.phone} {
      padding: ${space(5, 4)};
    }
  }
  mark {
    color: inherit;
    background: ${color.accentWash};
    border-bottom: 2px solid ${color.accentDeep};
  }
`;

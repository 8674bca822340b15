import { styled } from 'styled-components';
import { color, space, text } from '#src/ui/theme';

/** The start of the words that a conversation is about. */
export const Quoted = styled.span`
  ${text.detail}
  display: -webkit-box;
  min-height: ${space(6)};
  padding-left: ${space(2)};
  overflow: hidden;
  color: ${color.muted};
  border-left: 2px solid ${color.accentDeep};
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
`;

import { styled } from 'styled-components';
import { color, space } from './theme';

/** A row of links or buttons. The current one is marked by `aria-current` or `aria-selected`. */
export const TabRow = styled.div`
  display: flex;
  gap: ${space(5)};
  overflow-x: auto;
  box-shadow: inset 0 -1px ${color.line};
  > * {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    min-height: ${space(11)};
    font-weight: 500;
    color: ${color.muted};
    white-space: nowrap;
    text-decoration: none;
    outline-offset: -2px;
  }
  > :hover {
    color: ${color.ink};
  }
  > [aria-current='page'],
  > [aria-selected='true'] {
    color: ${color.ink};
    box-shadow: inset 0 -2px ${color.ink};
  }
`;

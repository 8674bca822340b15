import { styled } from 'styled-components';
import { color, media, space } from './theme';

/** A row of links or buttons, which wraps so that none is out of sight. `aria-current` or `aria-selected` marks one. */
export const TabRow = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: ${space(0, 5)};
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
  > :focus-visible {
    margin-inline: ${space(-1.5)};
    padding-inline: ${space(1.5)};
  }
  > :hover {
    color: ${color.ink};
  }
  > [aria-current='page'],
  > [aria-selected='true'] {
    color: ${color.ink};
    box-shadow: inset 0 -2px ${color.ink};
  }
  ${media.phone} {
    column-gap: ${space(3.5)};
  }
`;

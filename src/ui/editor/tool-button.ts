import { styled } from 'styled-components';
import { Button } from '../button';
import { color } from '../theme';

/** A toolbar's buttons are dimmed by `aria-disabled`, not disabled, so that the arrow keys still reach them. */
export const ToolButton = styled(Button).attrs({ $small: true, $look: 'quiet' })`
  &&&[aria-pressed='true'] {
    background: ${color.highlight};
  }
  &[aria-disabled='true'] {
    opacity: 0.4;
    cursor: not-allowed;
  }
`;

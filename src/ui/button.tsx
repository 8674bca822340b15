import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { css, styled } from 'styled-components';
import { Spinner } from './progress';
import { color, radius, space, text } from './theme';

const LOOKS = {
  primary: { fill: color.accent, edge: color.accentDeep, hover: color.highlight },
  plain: { fill: color.surface, edge: color.line, hover: color.sunken },
  quiet: { fill: 'transparent', edge: 'transparent', hover: color.sunken },
};

interface Look {
  $look?: keyof typeof LOOKS;
  $small?: boolean;
}

const buttonStyle = css<Look>`
  ${({ $small }) => ($small ? text.detail : text.body)}
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: ${space(1.5)};
  min-width: ${({ $small }) => space($small ? 7 : 9)};
  height: ${({ $small }) => space($small ? 7 : 9)};
  padding: ${({ $small }) => space(0, $small ? 2 : 3)};
  font-weight: 550;
  white-space: nowrap;
  text-decoration: none;
  background: ${({ $look = 'plain' }) => LOOKS[$look].fill};
  border: 1px solid ${({ $look = 'plain' }) => LOOKS[$look].edge};
  border-radius: ${radius.control};
  transition: background 120ms;
  &:hover:not(:disabled) {
    background: ${({ $look = 'plain' }) => LOOKS[$look].hover};
  }
  &:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }
`;

export const ButtonLink = styled(Link)<Look>`
  ${buttonStyle}
`;

/** While `busy` it ignores presses but, unlike a disabled button, keeps the focus. */
function BareButton({
  busy,
  children,
  onClick,
  ...props
}: ComponentProps<'button'> & { busy?: boolean }): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export const Button = styled(BareButton)<Look>`
  ${buttonStyle}
`;

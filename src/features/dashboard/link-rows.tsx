import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { Card, Muted } from '#src/ui/layout';
import { color, hairline, radius, space } from '#src/ui/theme';

export const LinkRows = styled(Card).attrs({ as: 'ul' })`
  li + li {
    border-top: ${hairline};
  }
  li > * {
    display: flex;
    align-items: center;
    gap: ${space(3)};
    min-height: ${space(11)};
    padding: ${space(2, 4)};
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    background: ${color.paper};
    border-radius: ${radius.card};
  }
  a {
    flex-wrap: wrap;
    row-gap: ${space(1)};
  }
  a > :first-child {
    flex: 1 1 ${space(24)};
    min-width: 0;
    overflow-wrap: anywhere;
  }
  a > :first-child:has(p) {
    flex-basis: ${space(56)};
  }
  b {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;

/** For a list of any length. */
export const ScrollingRows = styled(LinkRows)<{ $height: number }>`
  max-height: ${({ $height }) => space($height)};
  overflow-y: auto;
`;

/** Wide enough that what stands before it lines up from row to row. */
export const Figure = styled.b`
  min-width: ${space(10)};
  text-align: right;
`;

interface Props {
  to: string;
  label: ReactNode;
  detail?: string;
  /** The figure, at the right. */
  children: ReactNode;
}

export function LinkRow({ to, label, detail, children }: Props): ReactElement {
  return (
    <li>
      <Link to={to}>
        <div>
          {label} {detail && <Muted>{detail}</Muted>}
        </div>{' '}
        {children}
      </Link>
    </li>
  );
}

export function QuietRow({ children }: { children: ReactNode }): ReactElement {
  return (
    <li>
      <Muted>{children}</Muted>
    </li>
  );
}

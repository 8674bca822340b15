import type { ReactElement, ReactNode } from 'react';
import { NavLink, useLocation, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { Select } from './controls';
import { PageBody } from './page';
import { color, media, radius, space, text } from './theme';

/** A page's heading, then its `SideNav` beside its content. */
export const PageWithNav = styled(PageBody)`
  display: grid;
  grid-template-columns: ${space(58)} minmax(0, 1fr);
  align-items: start;
  > :first-child {
    grid-column: 1 / -1;
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Links = styled.nav`
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: ${space(4)};
  div {
    display: flex;
    flex-direction: column;
    align-self: stretch;
    gap: ${space(0.5)};
  }
  p {
    ${text.small}
    padding: ${space(1, 3)};
    font-weight: 600;
  }
  a {
    display: flex;
    justify-content: space-between;
    gap: ${space(2)};
    padding: ${space(1.5, 3)};
    font-weight: 500;
    color: ${color.muted};
    text-decoration: none;
    border-radius: ${radius.control};
  }
  a:hover,
  a[aria-current] {
    color: ${color.ink};
    background: ${color.sunken};
  }
  span {
    font-variant-numeric: tabular-nums;
  }
  ${media.narrow} {
    display: none;
  }
`;

const Dropdown = styled(Select)`
  display: none;
  ${media.narrow} {
    display: block;
  }
`;

export interface NavGroup {
  title: string;
  links: { to: string; label: string; count?: number }[];
}

interface Props {
  label: string;
  groups: NavGroup[];
  /** Stands below the links. */
  children?: ReactNode;
}

/** Groups of links beside a page. A narrow screen has them as a list to choose from, above it. */
export function SideNav({ label, groups, children }: Props): ReactElement {
  const [{ pathname }, navigate] = [useLocation(), useNavigate()];
  const shown = groups.filter(({ links }) => links.length > 0);
  return (
    <div>
      <Links aria-label={label}>
        {shown.map(({ title, links }) => (
          <div key={title}>
            <p>{title}</p>
            {links.map((link) => (
              <NavLink key={link.to} to={link.to}>
                {link.label} <span>{link.count?.toLocaleString('en')}</span>
              </NavLink>
            ))}
          </div>
        ))}
        {children}
      </Links>
      <Dropdown aria-label={label} value={pathname} onChange={({ target }) => void navigate(target.value)}>
        {shown.map(({ title, links }) => (
          <optgroup key={title} label={title}>
            {links.map((link) => (
              <option key={link.to} value={link.to}>
                {link.count === undefined ? link.label : `${link.label} (${link.count.toLocaleString('en')})`}
              </option>
            ))}
          </optgroup>
        ))}
      </Dropdown>
    </div>
  );
}

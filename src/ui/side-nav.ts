import { styled } from 'styled-components';
import { color, media, radius, space } from './theme';

/** A column of links beside a page. The current one is marked by `aria-current`. */
export const SideNav = styled.nav`
  display: flex;
  flex-direction: column;
  gap: ${space(0.5)};
  a {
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
  ${media.narrow} {
    flex-flow: row wrap;
  }
`;

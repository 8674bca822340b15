import { styled } from 'styled-components';
import { color, radius, space, text } from './theme';

/** A column of links beside a page, in groups that each begin with a paragraph. `aria-current` marks one link. */
export const SideNav = styled.nav`
  display: flex;
  flex-direction: column;
  gap: ${space(4)};
  div {
    display: flex;
    flex-direction: column;
    gap: ${space(0.5)};
  }
  p {
    ${text.small}
    padding: ${space(1, 3)};
    font-weight: 600;
  }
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
`;

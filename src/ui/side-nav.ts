import { styled } from 'styled-components';
import { PageBody } from './page';
import { color, media, radius, space, text } from './theme';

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

/** A page's heading, then its side navigation beside its content. Widths are in steps of the grid. */
export const PageWithNav = styled(PageBody)<{ $nav: number; $page: number }>`
  display: grid;
  grid-template-columns: ${({ $nav }) => space($nav)} minmax(0, 1fr);
  align-items: start;
  max-width: ${({ $page }) => space($page)};
  > :first-child {
    grid-column: 1 / -1;
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Session } from '#contract/auth';
import { isGranted } from '#contract/rules/permissions';
import { HeaderSearch } from '#src/features/search/header-search';
import { ButtonLink } from '#src/ui/button';
import { Logo } from '#src/ui/logo';
import { TabRow } from '#src/ui/tabs';
import { color, HEADER_HEIGHT, layer, media, space } from '#src/ui/theme';
import { ProfileMenu } from './profile-menu';

const LINKS = [
  { label: 'Dashboard', to: '/dashboard', activeOn: /^\/dashboard(\/|$)/ },
  { label: 'DPAs', to: '/dpas?page=1', activeOn: /^\/(dpas|entity)(\/|$)/ },
  { label: 'Insights', to: '/insights', activeOn: /^\/insights(\/|$)/ },
  {
    label: 'Generate ROPA',
    caption: 'Generate a custom ROPA',
    to: '/generate-ropa',
    activeOn: /^\/generate-ropa(\/|$)/,
  },
  { label: 'Action Items', to: '/action-items/missing_point_of_contact_list', activeOn: /^\/action-items(\/|$)/ },
  {
    label: 'Notifications',
    caption: 'Notification System',
    to: '/notifications?type=queue',
    activeOn: /^\/notifications(\/|$)/,
  },
  { label: 'Assessment Builder', to: '/assessment', activeOn: /^\/assessment(\/|$)/ },
];

const Bar = styled.header`
  position: relative;
  z-index: ${layer.sticky};
  display: flex;
  align-items: center;
  gap: ${space(3)};
  height: ${HEADER_HEIGHT};
  padding: ${space(0, 6)};
  background: ${color.surface};
  box-shadow: inset 0 -1px ${color.line};
  > a {
    text-decoration: none;
  }
  nav {
    flex: 1 0 auto;
    flex-wrap: nowrap;
    align-self: stretch;
    margin-left: ${space(5)};
  }
  @media (max-width: 1140px) {
    gap: ${space(2)};
    padding: ${space(0, 4)};
    nav {
      column-gap: ${space(3)};
      margin-left: ${space(3)};
    }
  }
  ${media.narrow} {
    flex-wrap: wrap;
    gap: ${space(0, 2)};
    height: auto;
    padding: ${space(2.5, 4, 0)};
    > :first-child {
      margin-right: auto;
    }
    nav {
      order: 1;
      flex: 0 1 100%;
      flex-wrap: wrap;
      gap: ${space(0, 4)};
      margin: ${space(1, 0, 0)};
      > a {
        min-height: ${space(9)};
      }
    }
  }
`;

export function Header({ session }: { session: Session }): ReactElement {
  const { pathname } = useLocation();
  return (
    <Bar>
      <Link to="/">
        <Logo />
      </Link>
      <TabRow as="nav" aria-label="Main">
        {LINKS.map(({ label, caption, to, activeOn }) => (
          <Link key={to} to={to} title={caption} aria-current={activeOn.test(pathname) && 'page'}>
            {label}
          </Link>
        ))}
      </TabRow>
      <HeaderSearch />
      {isGranted(session, 'user') && (
        <ButtonLink to="/upload-que" $look="primary">
          <Upload /> Upload DPA
        </ButtonLink>
      )}
      <ProfileMenu name={session.user_display_name} />
    </Bar>
  );
}

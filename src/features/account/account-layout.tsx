import type { ReactElement } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { isGranted, type UserType } from '#contract/rules/permissions';
import { useSession } from '#src/lib/session';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabRow } from '#src/ui/tabs';
import { space } from '#src/ui/theme';

const SECTIONS: { path: string; label: string; needs: UserType }[] = [
  { path: '/account/profile', label: 'Profile', needs: 'read_only' },
  { path: '/account/change-password', label: 'Password', needs: 'read_only' },
  { path: '/account/company-info', label: 'Company', needs: 'read_only' },
  { path: '/account/company-files', label: 'Company files', needs: 'read_only' },
  { path: '/account/all-users', label: 'Users', needs: 'admin' },
  { path: '/account/review-wording', label: 'Review wording', needs: 'read_only' },
];

const Body = styled(PageBody)`
  max-width: ${space(208)};
  nav {
    flex-wrap: wrap;
    row-gap: 0;
  }
`;

export function AccountLayout(): ReactElement {
  const session = useSession();
  const { pathname } = useLocation();
  return (
    <Body>
      <PageHeading
        title="My account"
        section={SECTIONS.find(({ path }) => path === pathname)?.label}
        caption={session?.account_short_name}
      />
      <TabRow as="nav" aria-label="Account">
        {SECTIONS.filter(({ needs }) => isGranted(session, needs)).map(({ path, label }) => (
          <NavLink key={path} to={path}>
            {label}
          </NavLink>
        ))}
      </TabRow>
      <Outlet />
    </Body>
  );
}

import { Suspense, type ReactElement } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { isGranted, type UserType } from '#contract/rules/permissions';
import { useSession } from '#src/lib/session';
import { Stack } from '#src/ui/layout';
import { PageBody, PageHeading } from '#src/ui/page';
import { Skeleton } from '#src/ui/progress';
import { color, media, radius, space } from '#src/ui/theme';

const SECTIONS: { path: string; label: string; needs: UserType }[] = [
  { path: '/account/profile', label: 'Profile', needs: 'read_only' },
  { path: '/account/change-password', label: 'Password', needs: 'read_only' },
  { path: '/account/security', label: 'Security', needs: 'read_only' },
  { path: '/account/company-info', label: 'Company', needs: 'read_only' },
  { path: '/account/company-files', label: 'Company files', needs: 'read_only' },
  { path: '/account/all-users', label: 'Users', needs: 'admin' },
  { path: '/account/billing', label: 'Billing', needs: 'owner' },
  { path: '/account/review-wording', label: 'Review wording', needs: 'read_only' },
  { path: '/account/dpa-clauses-edit', label: 'DPA clauses', needs: 'read_only' },
  { path: '/account/flags/dpa-clauses', label: 'Clause flags', needs: 'read_only' },
  { path: '/account/flags/dpa-info', label: 'DPA info flags', needs: 'read_only' },
  { path: '/account/api-tokens', label: 'API tokens', needs: 'read_only' },
  { path: '/account/audit-log', label: 'Audit log', needs: 'admin' },
  { path: '/account/leaving', label: 'Export or close', needs: 'owner' },
];

const Body = styled(PageBody)`
  display: grid;
  grid-template-columns: ${space(44)} minmax(0, 1fr);
  align-items: start;
  max-width: ${space(264)};
  > :first-child {
    grid-column: 1 / -1;
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Sections = styled.nav`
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
      <Sections aria-label="Account">
        {SECTIONS.filter(({ needs }) => isGranted(session, needs)).map(({ path, label }) => (
          <NavLink key={path} to={path}>
            {label}
          </NavLink>
        ))}
      </Sections>
      <Stack>
        <Suspense fallback={<Skeleton />}>
          <Outlet />
        </Suspense>
      </Stack>
    </Body>
  );
}

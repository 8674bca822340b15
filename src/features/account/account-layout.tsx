import { Suspense, type ReactElement } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { isGranted, type UserType } from '#contract/rules/permissions';
import { useSession } from '#src/lib/session';
import { Stack } from '#src/ui/layout';
import { PageBody, PageHeading } from '#src/ui/page';
import { Skeleton } from '#src/ui/progress';
import { SideNav } from '#src/ui/side-nav';
import { media, space } from '#src/ui/theme';
import { useCurrentInView } from '#src/ui/use-current-in-view';

interface Section {
  path: string;
  label: string;
  needs?: UserType;
}

const GROUPS: Record<string, Section[]> = {
  You: [
    { path: '/account/profile', label: 'Profile' },
    { path: '/account/change-password', label: 'Password' },
    { path: '/account/security', label: 'Security' },
    { path: '/account/api-tokens', label: 'API tokens' },
  ],
  Organisation: [
    { path: '/account/company-info', label: 'Company' },
    { path: '/account/company-files', label: 'Company files' },
    { path: '/account/all-users', label: 'Users', needs: 'admin' },
    { path: '/account/audit-log', label: 'Audit log', needs: 'admin' },
    { path: '/account/billing', label: 'Billing', needs: 'owner' },
    { path: '/account/leaving', label: 'Export or close', needs: 'owner' },
  ],
  Checks: [
    { path: '/account/dpa-clauses-edit', label: 'DPA clauses' },
    { path: '/account/flags/dpa-clauses', label: 'Clause flags' },
    { path: '/account/flags/dpa-info', label: 'DPA info flags' },
    { path: '/account/review-wording', label: 'Review wording' },
  ],
};
const SECTIONS = Object.values(GROUPS).flat();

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

const Sections = styled(SideNav)`
  position: relative;
  ${media.narrow} {
    flex-direction: row;
    gap: ${space(0.5)};
    padding: ${space(1)};
    overflow-x: auto;
    white-space: nowrap;
    div {
      flex-direction: row;
    }
    a {
      padding-inline: ${space(2)};
    }
    p {
      display: none;
    }
  }
`;

export function AccountLayout(): ReactElement {
  const session = useSession();
  const { pathname } = useLocation();
  const nav = useCurrentInView();
  return (
    <Body>
      <PageHeading
        title="My account"
        section={SECTIONS.find(({ path }) => path === pathname)?.label}
        caption={session?.account_short_name}
      />
      <Sections ref={nav} aria-label="Account">
        {Object.entries(GROUPS).map(([group, sections]) => (
          <div key={group}>
            <p>{group}</p>
            {sections
              .filter(({ needs = 'read_only' }) => isGranted(session, needs))
              .map(({ path, label }) => (
                <NavLink key={path} to={path}>
                  {label}
                </NavLink>
              ))}
          </div>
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

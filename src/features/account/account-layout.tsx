import { Suspense, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { isGranted, type UserType } from '#contract/rules/permissions';
import { useSession } from '#src/lib/session';
import { Stack } from '#src/ui/layout';
import { PageHeading } from '#src/ui/page';
import { Skeleton } from '#src/ui/progress';
import { PageWithNav, SideNav, type NavGroup } from '#src/ui/side-nav';

interface Section {
  to: string;
  label: string;
  needs?: UserType;
}

const GROUPS: Record<string, Section[]> = {
  You: [
    { to: '/account/profile', label: 'Profile' },
    { to: '/account/change-password', label: 'Password' },
    { to: '/account/security', label: 'Security' },
    { to: '/account/api-tokens', label: 'API tokens' },
  ],
  Organisation: [
    { to: '/account/company-info', label: 'Company' },
    { to: '/account/company-files', label: 'Company files' },
    { to: '/account/all-users', label: 'Users', needs: 'admin' },
    { to: '/account/audit-log', label: 'Audit log', needs: 'admin' },
    { to: '/account/background-work', label: 'Background work', needs: 'admin' },
    { to: '/account/billing', label: 'Billing', needs: 'owner' },
    { to: '/account/leaving', label: 'Export or close', needs: 'owner' },
  ],
  Checks: [
    { to: '/account/dpa-clauses-edit', label: 'DPA clauses' },
    { to: '/account/flags/dpa-clauses', label: 'Clause flags' },
    { to: '/account/flags/dpa-info', label: 'DPA info flags' },
    { to: '/account/review-wording', label: 'Review wording' },
  ],
};
const SECTIONS = Object.values(GROUPS).flat();

export function AccountLayout(): ReactElement {
  const session = useSession();
  const { pathname } = useLocation();
  const groups = Object.entries(GROUPS).map(([title, sections]): NavGroup => ({
    title,
    links: sections.filter(({ needs = 'read_only' }) => isGranted(session, needs)),
  }));
  return (
    <PageWithNav>
      <PageHeading
        title="My account"
        section={SECTIONS.find(({ to }) => to === pathname)?.label}
        caption={session?.account_short_name}
      />
      <SideNav label="Account" groups={groups} />
      <Stack>
        <Suspense fallback={<Skeleton />}>
          <Outlet />
        </Suspense>
      </Stack>
    </PageWithNav>
  );
}

import { Plus, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router-dom';
import { ROPA } from '#contract/rules/ropa-addresses';
import { useCan } from '#src/lib/session';
import { ButtonLink } from '#src/ui/button';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabRow } from '#src/ui/tabs';

const TABS = [
  { to: ROPA, label: 'Custom records' },
  { to: `${ROPA}/entities`, label: 'Entity records' },
  { to: `${ROPA}/account`, label: 'Account ROPA' },
  { to: `${ROPA}/transfers`, label: 'Transfers' },
  { to: `${ROPA}/adequacy`, label: 'Adequacy lists' },
];

export function RopaLayout(): ReactElement {
  const { pathname } = useLocation();
  const actions = useCan('user') && (
    <>
      <ButtonLink to={`${ROPA}/import`}>
        <Upload /> Import
      </ButtonLink>
      <ButtonLink to={`${ROPA}/edit`} $look={pathname === ROPA ? 'primary' : 'plain'}>
        <Plus /> New record
      </ButtonLink>
    </>
  );
  return (
    <PageBody>
      <PageHeading
        title="Records of processing"
        section={TABS.find(({ to }) => to === pathname)?.label}
        caption="What you do with personal data, as Article 30 asks you to record it."
        actions={actions}
      />
      <TabRow as="nav" aria-label="Records of processing">
        {TABS.map(({ to, label }) => (
          <NavLink key={to} to={to} end>
            {label}
          </NavLink>
        ))}
      </TabRow>
      <Outlet />
    </PageBody>
  );
}

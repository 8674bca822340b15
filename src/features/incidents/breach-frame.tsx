import { Siren } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { ButtonLink } from '#src/ui/button';
import { Stack } from '#src/ui/layout';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabRow } from '#src/ui/tabs';
import { BREACH_LIST, REGISTER } from './addresses';
import { PrintStyle } from './print-style';

interface Props {
  section: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** What the contact list and the register share. */
export function BreachFrame({ section, actions, children }: Props): ReactElement {
  const open = useRead('/api/incident/list', {}).data?.incidents.filter(({ closed_at }) => !closed_at).length;
  const canRecord = useCan('user');
  return (
    <PageBody>
      <PrintStyle />
      <PageHeading
        title="Breach response"
        section={section}
        caption="Whom to tell of a personal data breach, how soon, and who has been told."
        back={{ to: '/insights', label: 'Insights' }}
        actions={
          <>
            {actions}
            {canRecord && (
              <ButtonLink to={`${REGISTER}/new`} $look="primary" data-screen-only>
                <Siren /> Record an incident
              </ButtonLink>
            )}
          </>
        }
      />
      <Stack $gap={3}>
        <TabRow as="nav" aria-label="Breach response" data-screen-only>
          <NavLink to={BREACH_LIST}>Contact list</NavLink>
          <NavLink to={REGISTER}>Incidents {Boolean(open) && <Badge $tone="bad">{open} open</Badge>}</NavLink>
        </TabRow>
        {children}
      </Stack>
    </PageBody>
  );
}

import { Archive } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { describeRole } from '#contract/rules/entity-words';
import { formatDate } from '#src/lib/format';
import { backToList } from '#src/shared/list-address';
import { Badge } from '#src/ui/badge';
import { Row, Stack } from '#src/ui/layout';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabRow } from '#src/ui/tabs';
import { hairline, media, space } from '#src/ui/theme';
import { useEntity } from './use-entity';

const TABS = [
  { path: 'dpa', label: 'DPA' },
  { path: 'info', label: 'Info' },
  { path: 'contact', label: 'Contacts' },
  { path: 'ropa', label: 'ROPA' },
  { path: 'attachments', label: 'Attachments' },
  { path: 'history', label: 'History' },
];

const Top = styled(Stack).attrs({ as: 'header', $gap: 1 })`
  /* Outranks the padding that a split view gives its header. */
  && {
    padding: ${space(3, 6, 0)};
    border-bottom: ${hairline};
    ${media.narrow} {
      padding: ${space(3, 4, 0)};
    }
  }
  nav {
    margin-bottom: -1px;
    box-shadow: none;
  }
`;

const Body = styled(PageBody)`
  max-width: ${space(360)};
  margin: 0;
  padding: ${space(6, 6, 16)};
  ${media.narrow} {
    padding: ${space(5, 4, 12)};
  }
`;

export function EntityHeader({ actions }: { actions?: ReactNode }): ReactElement {
  const entity = useEntity();
  const { entity_id, entity_name, effective_date, active } = entity;
  const { pathname } = useLocation();
  const open = TABS.find(({ path }) => pathname.split('/')[3] === path);
  const facts = [describeRole(entity), effective_date && `Effective ${formatDate(effective_date)}`];
  return (
    <Top>
      <PageHeading
        title={entity_name}
        section={open === TABS[0] ? undefined : open?.label}
        caption={
          <Row>
            <span>{facts.filter(Boolean).join(' · ')}</span>
            {!active && (
              <Badge $tone="warning">
                <Archive /> Archived
              </Badge>
            )}
          </Row>
        }
        back={backToList()}
        actions={actions}
      />
      <TabRow as="nav" aria-label="Entity">
        {TABS.map((tab) => (
          <Link key={tab.path} to={`/entity/${entity_id}/${tab.path}`} aria-current={tab === open && 'page'}>
            {tab.label}
          </Link>
        ))}
      </TabRow>
    </Top>
  );
}

export function EntityPage({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <>
      <EntityHeader actions={actions} />
      <Body>{children}</Body>
    </>
  );
}

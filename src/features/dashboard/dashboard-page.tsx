import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Dashboard } from '#contract/dashboard';
import { countOf } from '#contract/rules/count-of';
import { useRead } from '#src/lib/queries';
import { NO_ROLE } from '#src/shared/entity-filters/filter-params';
import { SampleNotice, Updating } from '#src/shared/figures-notices';
import { FirstRun } from '#src/shared/first-run';
import { useWayBack } from '#src/shared/list-address';
import { ButtonLink } from '#src/ui/button';
import { Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { MainAndSide } from '#src/ui/section';
import { color } from '#src/ui/theme';
import { Attention } from './attention';
import { Coverage } from './coverage';
import { Places } from './places';
import { Assessments, AwaitedNotices, FlagsBySeverity } from './side-panels';

const Totals = styled(Row).attrs({ $gap: 4 })`
  row-gap: 0;
  a {
    min-height: 24px;
    color: ${color.muted};
    text-decoration-color: ${color.line};
  }
`;

function EntityTotals({ total, vendors, customers, both }: Dashboard['entities']): ReactElement {
  const roleless = total - vendors - customers - both;
  return (
    <Totals>
      <Link to="/dpas">{countOf(total, 'active entity', 'active entities')}</Link>
      <Link to="/dpas?userRole=Controller">{countOf(vendors, 'vendor')}</Link>
      <Link to="/dpas?userRole=Processor">{countOf(customers, 'customer')}</Link>
      {both > 0 && <Link to="/dpas?userRole=Both">{both.toLocaleString('en')} both</Link>}
      {roleless > 0 && <Link to={`/dpas?userRole=${NO_ROLE}`}>{roleless.toLocaleString('en')} with no role</Link>}
    </Totals>
  );
}

function Figures(data: Dashboard): ReactElement {
  const { entities, assessments, action_items, transfer_destinations } = data;
  if (entities.total + entities.samples + assessments.total + action_items.all + transfer_destinations.length === 0)
    return <FirstRun />;
  return (
    <>
      <SampleNotice count={data.entities.samples} />
      <MainAndSide>
        <Attention counts={data.action_items} pressing={data.pressing_items} />
        <Stack $gap={5}>
          <FlagsBySeverity counts={data.entities_by_worst_flag} total={data.entities.total} />
          <AwaitedNotices notices={data.awaited_notices} />
          <Assessments {...data.assessments} items={data.action_items} />
        </Stack>
      </MainAndSide>
      <MainAndSide>
        <Coverage coverage={data.clause_coverage} />
        <Places {...data} />
      </MainAndSide>
    </>
  );
}

export function DashboardPage(): ReactElement {
  const dashboard = useRead(
    '/api/dashboard/get_data',
    { dashboard_items_to_get: ['all'] },
    { isPending: ({ updating }) => updating },
  );
  const entities = dashboard.data?.entities;
  useWayBack('Dashboard');
  return (
    <PageBody>
      <PageHeading
        title="Dashboard"
        caption={
          <Row $gap={3}>
            {entities && entities.total > 0 && <EntityTotals {...entities} />}
            <Updating updating={dashboard.data?.updating} />
          </Row>
        }
        actions={
          <ButtonLink to="/insights/incidents">
            <Siren /> Breach response
          </ButtonLink>
        }
      />
      <Loaded query={dashboard}>{(data) => <Figures {...data} />}</Loaded>
    </PageBody>
  );
}

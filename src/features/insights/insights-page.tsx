import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import type { InsightsOverview } from '#contract/insights';
import { countOf } from '#contract/rules/count-of';
import type { InsightId } from '#contract/rules/insights';
import { useRead } from '#src/lib/queries';
import { SampleNotice, Updating } from '#src/shared/figures-notices';
import { FirstRun } from '#src/shared/first-run';
import { ButtonLink } from '#src/ui/button';
import { Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { Section } from '#src/ui/section';
import { Cards, InsightCard, ShortfallCards } from './cards';

const GROUPS: Record<string, InsightId[]> = {
  'Breaches and deletion': [
    'breach_notification_contact_list',
    'includes_breach_notification_time_period',
    'delete_data_does_contract_specify_time_period',
  ],
  'Sub-processors and roles': [
    'prior_notification_new_subprocessor',
    'prior_permission_new_subprocessor',
    'processor_also_controller',
    'dpa_mention_affiliates',
  ],
  Transfers: ['includes_SSC', 'includes_old_SSC', 'includes_privacy_shield'],
  'Other laws and liability': ['includes_ccpa', 'includes_other_laws', 'includes_indemnification'],
};

function Overview({ entities, sample_entities, answers, shortfalls }: InsightsOverview): ReactElement {
  if (entities === 0) return <FirstRun />;
  return (
    <>
      <SampleNotice count={sample_entities} />
      {Object.entries(GROUPS).map(([title, ids]) => (
        <Section key={title} title={title}>
          <Cards $across={ids.length}>
            {ids.map((id) => (
              <InsightCard key={id} id={id} counts={answers[id]} />
            ))}
          </Cards>
        </Section>
      ))}
      <Section
        title="Where vendors promise less than we do"
        caption="Our vendors’ terms, held against what we have promised our customers."
      >
        <ShortfallCards counts={shortfalls} />
      </Section>
    </>
  );
}

export function InsightsPage(): ReactElement {
  const overview = useRead('/api/insights/get_overview', {}, { isPending: ({ updating }) => updating });
  const counts = overview.data?.answers.includes_ccpa;
  const active = counts ? counts.yes + counts.no + counts.unknown : 0;
  return (
    <PageBody>
      <PageHeading
        title="Insights"
        caption={
          <Row $gap={3}>
            <span>{`What the contracts of your ${active ? countOf(active, 'active entity', 'active entities') : 'vendors and customers'} say.`}</span>
            <Updating updating={overview.data?.updating} />
          </Row>
        }
        actions={
          <ButtonLink to="/insights/incidents">
            <Siren /> Breach response
          </ButtonLink>
        }
      />
      <Loaded query={overview}>{(data) => <Overview {...data} />}</Loaded>
    </PageBody>
  );
}

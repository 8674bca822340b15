import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { sectionAddress } from '#contract/rules/assessment-addresses';
import { riskRegister, type Risk, type RiskStage } from '#contract/rules/risk';
import { levelOf, RISK_LEVEL_LABELS, scoreOf } from '#contract/rules/risk-scale';
import { Card, Columns, Muted, Row, Stack } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { media, space } from '#src/ui/theme';
import { useQuestionnaire } from '../questionnaire/use-questionnaire';
import { RiskBadge } from '../risk-badge';
import { useAssessment } from '../use-assessment';
import { PriorConsultation } from './prior-consultation';
import { RiskMatrix, STAGE_NAMES } from './risk-matrix';

const STAGES: RiskStage[] = ['inherent', 'residual'];

const Matrices = styled(Columns)`
  align-items: start;
  gap: ${space(6)};
`;

/** Where rows become stacks, the column's heading is no longer above the score. */
const StageName = styled(Muted)`
  display: none;
  ${media.narrow} {
    display: block;
  }
`;

function Score({ risk, stage }: { risk: Risk; stage: RiskStage }): ReactElement {
  const rating = risk[stage];
  return (
    <Row>
      <StageName>{STAGE_NAMES[stage]}</StageName>
      {rating ? (
        <RiskBadge level={levelOf(rating)}>{`${RISK_LEVEL_LABELS[levelOf(rating)]} (${scoreOf(rating)})`}</RiskBadge>
      ) : (
        <Muted>Not rated</Muted>
      )}
    </Row>
  );
}

function RiskLink({ risk: { number, item, questions } }: { risk: Risk }): ReactElement {
  const { dpia_id } = useAssessment();
  const live = questions.find(({ value }) => !value) ?? questions[0];
  return <RowLink to={sectionAddress(dpia_id, live?.sectionId ?? '', live?.key)}>{`${number}. ${item.label}`}</RowLink>;
}

const COLUMNS: Column<Risk>[] = [
  { heading: 'Risk to people', cell: (risk) => <RiskLink risk={risk} /> },
  ...STAGES.map((stage) => ({
    heading: STAGE_NAMES[stage],
    width: '20%',
    cell: (risk: Risk) => <Score risk={risk} stage={stage} />,
  })),
];

export function RiskSummary(): ReactElement | null {
  const risks = riskRegister(useQuestionnaire().state.context.flow);
  if (risks.length === 0) return null;
  return (
    <Stack $gap={3}>
      <h2>Risks</h2>
      <PriorConsultation />
      <Card $padded>
        <Matrices>
          {STAGES.map((stage) => (
            <RiskMatrix key={stage} risks={risks} stage={stage} />
          ))}
        </Matrices>
      </Card>
      <Table label="Risks" columns={COLUMNS} items={risks} keyOf={({ objectKey }) => objectKey} />
    </Stack>
  );
}

import type { ReactElement } from 'react';
import type { Assessment } from '#contract/assessments';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { RISK_LEVEL_LABELS } from '#contract/rules/risk-scale';
import { formatDate } from '#src/lib/format';
import { AssessmentStatus } from '#src/shared/assessment-status';
import { Muted, Row } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { AnsweredBar } from '../answered-bar';
import { ReviewDate } from '../review-date';
import { RiskBadge } from '../risk-badge';

function Name({ dpia_id, name, type, started }: Assessment): ReactElement {
  return (
    <>
      <RowLink to={builderAddress(dpia_id)}>{name}</RowLink>
      <Muted>{`${ASSESSMENT_TYPES[type].name} · Started ${formatDate(started)}`}</Muted>
    </>
  );
}

function Status(assessment: Assessment): ReactElement {
  const { residualRisk } = assessment;
  return (
    <Row $gap={1}>
      {residualRisk && <RiskBadge level={residualRisk}>{`${RISK_LEVEL_LABELS[residualRisk]} risk`}</RiskBadge>}
      <AssessmentStatus assessment={assessment} />
    </Row>
  );
}

const COLUMNS: Column<Assessment>[] = [
  { heading: 'Name', cell: (assessment) => <Name {...assessment} /> },
  { heading: 'Entity', width: '15%', cell: ({ entityName }) => entityName },
  { heading: 'Progress', width: '15%', cell: ({ progress }) => <AnsweredBar {...progress} /> },
  { heading: 'Status', width: '20%', cell: (assessment) => <Status {...assessment} /> },
  { heading: 'Next review', width: '17%', cell: ({ reviewdDate }) => reviewdDate && <ReviewDate day={reviewdDate} /> },
];

export function AssessmentTable({ assessments }: { assessments: Assessment[] }): ReactElement {
  return <Table label="Assessments" columns={COLUMNS} items={assessments} keyOf={({ dpia_id }) => dpia_id} />;
}

import { FileCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Assessment } from '#contract/assessments';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { RISK_LEVEL_LABELS } from '#contract/rules/risk-scale';
import { formatDate } from '#src/lib/format';
import { Badge } from '#src/ui/badge';
import { Muted, Row } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { builderAddress } from '../addresses';
import { AnsweredBar } from '../answered-bar';
import { RiskBadge } from '../risk-badge';

function Name({ dpia_id, name, type }: Assessment): ReactElement {
  return (
    <>
      <RowLink to={builderAddress(dpia_id)}>{name}</RowLink>
      <Muted>{ASSESSMENT_TYPES[type].name}</Muted>
    </>
  );
}

function Outcome({ residualRisk, isDocumentCreated }: Assessment): ReactElement | null {
  if (!residualRisk && !isDocumentCreated) return null;
  return (
    <Row $gap={1}>
      {residualRisk && <RiskBadge level={residualRisk}>{`${RISK_LEVEL_LABELS[residualRisk]} risk`}</RiskBadge>}
      {isDocumentCreated && (
        <Badge $tone="neutral">
          <FileCheck /> Document
        </Badge>
      )}
    </Row>
  );
}

const COLUMNS: Column<Assessment>[] = [
  { heading: 'Name', cell: (assessment) => <Name {...assessment} /> },
  { heading: 'Entity', width: '18%', cell: ({ entityName }) => entityName },
  { heading: 'Progress', width: '17%', cell: ({ progress }) => <AnsweredBar {...progress} /> },
  { heading: 'Outcome', width: '21%', cell: (assessment) => <Outcome {...assessment} /> },
  { heading: 'Started', width: '13%', hideOnPhone: true, cell: ({ started }) => formatDate(started) },
];

export function AssessmentTable({ assessments }: { assessments: Assessment[] }): ReactElement {
  return <Table label="Assessments" columns={COLUMNS} items={assessments} keyOf={({ dpia_id }) => dpia_id} />;
}

import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Rating } from '#contract/questionnaire';
import { overallRisk, type Risk, type RiskStage } from '#contract/rules/risk';
import { isSameRating } from '#contract/rules/risk-scale';
import { Muted, Row, ScreenReaderText, Stack } from '#src/ui/layout';
import { color, space, text } from '#src/ui/theme';
import { RiskBadge } from '../risk-badge';
import { RiskGrid } from './risk-grid';

export const STAGE_NAMES: Record<RiskStage, string> = { inherent: 'Before measures', residual: 'After measures' };

const Marker = styled.span`
  ${text.small}
  position: relative;
  min-width: ${space(5)};
  padding: ${space(0.5, 1)};
  font-weight: 600;
  color: ${color.surface};
  text-align: center;
  background: ${color.ink};
  border-radius: ${space(2.5)};
`;

const Markers = styled(Row).attrs({ $gap: 0.5 })`
  justify-content: center;
  padding: ${space(1)};
`;

export function RiskMatrix({ risks, stage }: { risks: Risk[]; stage: RiskStage }): ReactElement {
  const overall = overallRisk(risks, stage);
  const unrated = risks.filter((risk) => !risk[stage]).length;
  const markers = (cell: Rating): ReactElement => (
    <Markers>
      {risks
        .filter(({ [stage]: rating }) => rating && isSameRating(rating, cell))
        .map(({ objectKey, number, item }) => (
          <Marker key={objectKey} title={item.label}>
            {number}
            <ScreenReaderText>: {item.label}</ScreenReaderText>
          </Marker>
        ))}
    </Markers>
  );
  return (
    <Stack $gap={1}>
      <Row $spread>
        <strong>{STAGE_NAMES[stage]}</strong>
        {overall && <RiskBadge level={overall} />}
      </Row>
      <RiskGrid label={STAGE_NAMES[stage]} cell={markers} />
      {unrated > 0 && <Muted>{`${unrated} of ${risks.length} not rated yet`}</Muted>}
    </Stack>
  );
}

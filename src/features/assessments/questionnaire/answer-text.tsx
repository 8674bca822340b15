import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Question } from '#contract/questionnaire';
import { holds, type Value } from '#contract/rules/flow/values';
import { RISK_LEVELS } from '#contract/rules/risk-scale';
import { formatDate } from '#src/lib/format';
import { Muted } from '#src/ui/layout';
import { RiskBadge } from '../risk-badge';

const Words = styled.span`
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

export function AnswerText({ question, value }: { question: Question; value: Value | null }): ReactElement {
  if (!value) return <Muted as="span">Not answered</Muted>;
  const level = question.type === 'risk_rating' && RISK_LEVELS.find((each) => holds(value, each));
  if (level)
    return (
      <Words>
        <RiskBadge level={level}>{value.text}</RiskBadge>
      </Words>
    );
  if (question.type === 'date') return <Words>{formatDate(value.text)}</Words>;
  return <Words>{value.items.length > 1 ? value.items.map(({ label }) => label).join(' · ') : value.text}</Words>;
}

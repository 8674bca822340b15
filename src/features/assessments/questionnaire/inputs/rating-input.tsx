import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Rating } from '#contract/questionnaire';
import { isRating } from '#contract/rules/flow/values';
import { riskRegister } from '#contract/rules/risk';
import { describeRating, isSameRating, levelOf, RISK_LEVEL_LABELS, scoreOf } from '#contract/rules/risk-scale';
import { Muted } from '#src/ui/layout';
import { color, media, space, text } from '#src/ui/theme';
import { RiskGrid } from '../../risks/risk-grid';
import { useQuestionnaire } from '../use-questionnaire';
import type { InputProps } from './input-props';

const Cell = styled.label`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  align-content: center;
  gap: ${space(0, 2)};
  width: 100%;
  min-height: ${space(14)};
  font-weight: 550;
  border-radius: inherit;
  cursor: pointer;
  &:has(:checked) {
    box-shadow: inset 0 0 0 2px ${color.ink};
  }
  input {
    margin: 0;
    accent-color: ${color.ink};
  }
  small {
    ${text.small}
    flex-basis: 100%;
    font-weight: 400;
    text-align: center;
  }
  ${media.phone} {
    ${text.small}
    flex-direction: column;
    flex-wrap: nowrap;
    gap: ${space(1)};
    padding: ${space(1.5, 0)};
    small {
      flex-basis: auto;
    }
  }
`;

/** One choice among nine, so that a rating is never half given. */
export function RatingInput({
  question,
  objectKey,
  reply,
  onChange,
  naming,
}: InputProps<'risk_rating'> & { objectKey: string }): ReactElement {
  const name = useId();
  const { flow } = useQuestionnaire().state.context;
  const before =
    question.stage === 'residual' && riskRegister(flow).find((risk) => risk.objectKey === objectKey)?.inherent;
  const cell = (rating: Rating): ReactElement => (
    <Cell>
      <input
        type="radio"
        name={name}
        aria-label={describeRating(rating)}
        checked={isRating(reply.answer) && isSameRating(reply.answer, rating)}
        onChange={() => onChange({ answer: rating })}
      />
      {`${RISK_LEVEL_LABELS[levelOf(rating)]} (${scoreOf(rating)})`}
      {before && isSameRating(before, rating) && <small>before</small>}
    </Cell>
  );
  return (
    <div {...naming} role="radiogroup">
      <RiskGrid isExplained cell={cell} />
      {before && <Muted style={{ marginTop: space(2) }}>Before measures: {describeRating(before)}.</Muted>}
    </div>
  );
}

import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Reply } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { isLocked } from '#contract/rules/flow/progress';
import { Muted, Stack } from '#src/ui/layout';
import { color, media, space } from '#src/ui/theme';
import { AnswerText } from './answer-text';
import { Needs } from './needs';
import { StatusIcon } from './section-status';
import { useQuestionnaire } from './use-questionnaire';

const Line = styled.div`
  display: flex;
  gap: ${space(3)};
  width: 100%;
  padding: ${space(3, 5)};
  outline-offset: -2px;
  &:is(button):hover {
    background: ${color.paper};
  }
  > svg {
    margin-top: ${space(0.5)};
  }
  ${media.phone} {
    padding: ${space(3, 4)};
  }
`;

/** A question that is not open, with its answer. */
export function QuestionRow({ live }: { live: LiveQuestion<Reply> }): ReactElement {
  const { state, actor } = useQuestionnaire();
  const { key, sectionId, displayNumber, text, question, value, needs } = live;
  const title = `${displayNumber} ${text}`;
  if (isLocked(live)) {
    return (
      <Line>
        <StatusIcon status="locked" />
        <Muted as="div">
          <p>{title}</p>
          <p>Locked until you answer:</p>
          <Needs needs={needs} />
        </Muted>
      </Line>
    );
  }
  const opens = {
    as: 'button',
    type: 'button',
    onClick: () => actor.send({ type: 'open', place: { sectionId, key } }),
  };
  return (
    <Line {...(state.context.canEdit && opens)}>
      <StatusIcon status={value ? 'complete' : 'not_started'} />
      <Stack as="span" $gap={0.5}>
        <Muted as="span">{title}</Muted>{' '}
        {(value || !state.context.canEdit) && <AnswerText question={question} value={value} />}
      </Stack>
    </Line>
  );
}

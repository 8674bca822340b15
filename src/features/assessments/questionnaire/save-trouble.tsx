import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Question, Reply } from '#contract/questionnaire';
import { countOf } from '#contract/rules/count-of';
import { valueOf } from '#contract/rules/flow/values';
import { disputedEdit } from '#machines/questionnaire/edits';
import { Button } from '#src/ui/button';
import { Card, Columns, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { layer, radius, shadow, space } from '#src/ui/theme';
import { AnswerText } from './answer-text';
import { focusAnswer } from './focus-answer';
import { useQuestionnaire } from './use-questionnaire';

/** Stays in view however far down the open question is, and moves nothing under the pointer. */
const Pinned = styled.div`
  position: sticky;
  bottom: ${space(4)};
  z-index: ${layer.sticky};
  max-height: 55vh;
  overflow-y: auto;
  border-radius: ${radius.control};
  box-shadow: ${shadow.floating};
  [role='alert'] > div {
    flex: 1;
  }
`;

const Versions = styled(Columns)`
  align-items: stretch;
  align-self: stretch;
  gap: ${space(2)};
  > * {
    padding: ${space(3)};
  }
`;

function Version({ whose, question, reply }: { whose: string; question: Question; reply?: Reply }): ReactElement {
  return (
    <Card as="section" aria-label={whose}>
      <Stack $gap={1}>
        <strong>{whose}</strong>
        <AnswerText question={question} value={valueOf(question, reply)} />
      </Stack>
    </Card>
  );
}

/** Why saving has stopped, and how to go on. Nothing is dropped unless the user says so. */
export function SaveTrouble(): ReactElement | null {
  const { state, actor } = useQuestionnaire();
  const { queue, saved, fault } = state.context;
  const mine = disputedEdit(queue);
  if (!mine || !state.hasTag('stuck')) return null;
  const action = (type: 'retry' | 'keepMine' | 'discardMine', label: string): ReactElement => (
    <Button
      $small
      onClick={() => {
        actor.send({ type });
        focusAnswer();
      }}
    >
      {label}
    </Button>
  );
  const theirs = saved[mine.key];
  const isConflict = state.matches({ ready: { saves: 'conflict' } });

  return (
    <Pinned>
      {state.matches({ ready: { saves: 'saveFailed' } }) ? (
        <Notice tone="bad">
          <strong>{fault}</strong>
          <p>
            You can carry on: this browser keeps {countOf(new Set(queue.map(({ key }) => key)).size, 'unsaved answer')},
            and tries again by itself.
          </p>
          {action('retry', 'Try now')}
        </Notice>
      ) : (
        <Notice tone="bad">
          <strong>{fault}</strong>
          <p>{mine.text}</p>
          <Versions>
            <Version whose="Your answer" question={mine.question} reply={mine.reply} />
            {isConflict && (
              <Version whose={`${theirs?.answered_by}’s answer`} question={mine.question} reply={theirs} />
            )}
          </Versions>
          <Row>
            {isConflict ? action('keepMine', 'Keep mine') : action('retry', 'Try again')}
            {action('discardMine', isConflict ? 'Use theirs' : 'Discard my answer')}
          </Row>
        </Notice>
      )}
    </Pinned>
  );
}

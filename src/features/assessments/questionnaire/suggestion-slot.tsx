import type { ReactElement } from 'react';
import type { Reply, Suggestion as Suggested } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { useQuestionnaire } from './use-questionnaire';

interface Props {
  live: LiveQuestion<Reply>;
  onUse: (suggestion: Suggested) => void;
}

export function SuggestionSlot(_props: Props): ReactElement | null {
  const { state, actor } = useQuestionnaire();
  if (state.matches({ ready: { screen: { question: 'suggestionFailed' } } })) {
    return (
      <Row>
        <Muted>Failed to get AI suggestion</Muted>
        <Button $small onClick={() => actor.send({ type: 'suggest' })}>
          Ask again
        </Button>
      </Row>
    );
  }
  return null;
}

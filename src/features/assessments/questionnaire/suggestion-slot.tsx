import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import type { Question, Suggestion as Suggested } from '#contract/questionnaire';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { Suggestion } from '../resources/suggestion';
import { useQuestionnaire } from './use-questionnaire';

/** Shows only if the search takes long enough to be noticed. */
const Searching = styled(Muted)`
  animation: ${keyframes`from { height: 0; margin-top: ${space(-4)}; visibility: hidden; }`} 600ms step-end;
`;

interface Props {
  question: Question;
  onUse?: (suggestion: Suggested) => void;
}

/** Below the buttons, so that a suggestion which arrives late moves nothing under the pointer. */
export function SuggestionSlot({ question, onUse }: Props): ReactElement | null {
  const { state, actor } = useQuestionnaire();
  const { suggestion } = state.context;
  if (suggestion) return <Suggestion question={question} suggestion={suggestion} onUse={onUse} />;
  if (state.matches({ ready: { screen: { question: 'suggesting' } } }))
    return <Searching>Looking for a suggestion</Searching>;
  if (!state.matches({ ready: { screen: { question: 'suggestionFailed' } } })) return null;
  return (
    <Row>
      <Muted>Failed to get AI suggestion</Muted>
      <Button $small onClick={() => actor.send({ type: 'suggest' })}>
        Ask again
      </Button>
    </Row>
  );
}

import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { useQuestionnaire } from './use-questionnaire';

/** Shows only if the search takes long enough to be noticed. */
const Searching = styled(Muted)`
  animation: ${keyframes`from { height: 0; margin-top: ${space(-4)}; visibility: hidden; }`} 600ms step-end;
`;

/** A search for a suggestion that is still going on, or has failed. */
export function SuggestionSearch(): ReactElement | null {
  const { state, actor } = useQuestionnaire();
  if (state.matches({ ready: { screen: { question: 'suggesting' } } }))
    return <Searching>Looking for a suggestion</Searching>;
  if (!state.matches({ ready: { screen: { question: 'suggestionFailed' } } })) return null;
  return (
    <Row>
      <Muted>{state.context.suggestionFault}</Muted>
      <Button $small onClick={() => actor.send({ type: 'suggest' })}>
        Ask again
      </Button>
    </Row>
  );
}

import { Lightbulb } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { styled } from 'styled-components';
import type { Question, Suggestion as Suggested } from '#contract/questionnaire';
import { valueOf } from '#contract/rules/flow/values';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { color, hairline, radius, space } from '#src/ui/theme';
import { AnswerText } from '../questionnaire/answer-text';
import { SuggestionSources } from './suggestion-sources';

const ENGINES: Record<Suggested['engine'], string> = {
  built_in: 'By Proviso’s built-in engine',
  model: 'Drafted by a language model',
};

const Box = styled(Stack)`
  padding: ${space(3, 4, 4)};
  overflow-wrap: anywhere;
  background: ${color.paper};
  border: ${hairline};
  border-radius: ${radius.card};
`;

interface Props {
  question: Question;
  suggestion: Suggested;
  /** Makes it the answer, which the user can then edit. Leave it out where the form itself offers to accept it. */
  onUse?: (suggestion: Suggested) => void;
  buttonRef?: Ref<HTMLButtonElement>;
}

export function Suggestion({ question, suggestion, onUse, buttonRef }: Props): ReactElement {
  const { answer, other_text = '', engine, notice, sources } = suggestion;
  const value = valueOf(question, { answer, other_text });
  return (
    <Box as="section" aria-label="Suggested answer" $gap={3}>
      <Row $spread>
        <Row $gap={1.5}>
          <Lightbulb /> <strong>Suggested answer</strong>
        </Row>
        <Muted>{ENGINES[engine]}</Muted>
      </Row>
      <p>
        <AnswerText question={question} value={value} />
      </p>
      {notice && <Notice tone="warning">{notice}</Notice>}
      <SuggestionSources sources={sources} answer={value?.text} />
      {onUse && (
        <Row $gap={3}>
          <Button ref={buttonRef} $small onClick={() => onUse(suggestion)}>
            Use this answer
          </Button>
          <Muted>Check it against its source. You can edit it afterwards.</Muted>
        </Row>
      )}
    </Box>
  );
}

import { Lightbulb, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Reply } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { Badge } from '#src/ui/badge';
import { Muted, Row, Stack } from '#src/ui/layout';
import type { InputProps } from './inputs/input-props';
import { SaveStatus } from './save-status';

interface Props extends Pick<InputProps, 'naming'> {
  live: LiveQuestion<Reply>;
  isPreselected: boolean;
}

export function QuestionHeading({ live, naming, isPreselected }: Props): ReactElement {
  const { example, legal_source } = live.question;
  return (
    <Stack $gap={1}>
      <Row $spread>
        <Muted>Question {live.displayNumber}</Muted>
        {isPreselected ? (
          <Badge $tone="warning">
            <Lightbulb /> Suggested, not yet saved
          </Badge>
        ) : (
          <SaveStatus />
        )}
      </Row>
      <h3 id={naming['aria-labelledby']}>{live.text}</h3>
      <Stack id={naming['aria-describedby']} $gap={1}>
        {live.guidance && <p>{live.guidance}</p>}
        {example && <Muted>For example: {example}</Muted>}
      </Stack>
      {legal_source && (
        <Muted>
          <Scale style={{ verticalAlign: -3 }} /> {legal_source}
        </Muted>
      )}
    </Stack>
  );
}

import type { ReactElement } from 'react';
import type { ImportPreview } from '#contract/imports';
import { DATE_ORDERS, RELATIONSHIPS, type DateOrder, type Relationship } from '#contract/rules/import-choices';
import { Card, Columns, Stack } from '#src/ui/layout';
import { ChoiceSelect } from './choice-select';

export interface Answers {
  date_order?: DateOrder;
  role_words?: Record<string, Relationship>;
}

interface Props<Choices> extends Pick<ImportPreview, 'questions'> {
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function Questions<Choices extends Answers>({
  questions,
  choices,
  onChange,
}: Props<Choices>): ReactElement | null {
  if (questions.length === 0) return null;
  return (
    <Card $padded as="section" aria-label="Questions">
      <Stack>
        <h2>Say what the file means</h2>
        <Columns>
          {questions.map((question) =>
            question.choice === 'date_order' ? (
              <ChoiceSelect
                key={question.text}
                label={question.text}
                value={choices.date_order}
                options={Object.entries(DATE_ORDERS)}
                onChange={(date_order) => onChange({ ...choices, date_order })}
              />
            ) : (
              <ChoiceSelect
                key={question.text}
                label={question.text}
                value={choices.role_words?.[question.word]}
                options={Object.entries(RELATIONSHIPS)}
                onChange={(meaning) =>
                  onChange({ ...choices, role_words: { ...choices.role_words, [question.word]: meaning } })
                }
              />
            ),
          )}
        </Columns>
      </Stack>
    </Card>
  );
}

import type { ReactElement } from 'react';
import type { ImportPreview } from '#contract/imports';
import { DATE_ORDERS, RELATIONSHIPS } from '#contract/rules/import-choices';
import { Card, Columns, Stack } from '#src/ui/layout';
import { ChoiceSelect } from './choice-select';
import type { ChoiceProps } from './choices';

export function Questions({
  questions,
  choices,
  onChange,
}: ChoiceProps & Pick<ImportPreview, 'questions'>): ReactElement {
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

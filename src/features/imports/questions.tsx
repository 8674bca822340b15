import type { ReactElement } from 'react';
import type { ImportQuestion } from '#contract/imports';
import {
  DATE_ORDERS,
  LIKENESSES,
  RELATIONSHIPS,
  type DateOrder,
  type Likeness,
  type Relationship,
} from '#contract/rules/import-choices';
import { Card, Columns, Stack } from '#src/ui/layout';
import { ChoiceSelect } from './choice-select';

export interface Answers {
  date_order?: DateOrder;
  role_words?: Record<string, Relationship>;
  like_rows?: Record<string, Likeness>;
}

interface QuestionProps {
  question: ImportQuestion;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

function Question({ question, answers, onAnswer }: QuestionProps): ReactElement {
  const { date_order, role_words, like_rows } = answers;
  switch (question.choice) {
    case 'date_order':
      return (
        <ChoiceSelect
          label={question.text}
          value={date_order}
          options={Object.entries(DATE_ORDERS)}
          onChange={(order) => onAnswer({ date_order: order })}
        />
      );
    case 'role_words':
      return (
        <ChoiceSelect
          label={question.text}
          value={role_words?.[question.word]}
          options={Object.entries(RELATIONSHIPS)}
          onChange={(meaning) => onAnswer({ role_words: { ...role_words, [question.word]: meaning } })}
        />
      );
    case 'like_rows':
      return (
        <ChoiceSelect
          label={question.text}
          value={like_rows?.[question.row] ?? 'other'}
          options={Object.entries(LIKENESSES)}
          onChange={(likeness) => onAnswer({ like_rows: { ...like_rows, [question.row]: likeness } })}
        />
      );
  }
}

interface Props<Choices> {
  questions: ImportQuestion[];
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
          {questions.map((question) => (
            <Question
              key={question.text}
              question={question}
              answers={choices}
              onAnswer={(answer) => onChange({ ...choices, ...answer })}
            />
          ))}
        </Columns>
      </Stack>
    </Card>
  );
}

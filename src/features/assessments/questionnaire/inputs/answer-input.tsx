import type { ReactElement } from 'react';
import type { Reply } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { ChoiceInput } from './choice-input';
import { CountryInput } from './country-input';
import { DateInput } from './date-input';
import { EntityInput } from './entity-input';
import type { InputProps } from './input-props';
import { ListInput } from './list-input';
import { RatingInput } from './rating-input';
import { TextInput } from './text-input';

export function AnswerInput({
  live,
  ...props
}: Omit<InputProps, 'question'> & { live: LiveQuestion<Reply> }): ReactElement {
  const { question } = live;
  switch (question.type) {
    case 'single_choice':
    case 'multiple_choice':
      return <ChoiceInput question={question} {...props} />;
    case 'text':
      return <TextInput question={question} {...props} />;
    case 'date':
      return <DateInput question={question} {...props} />;
    case 'list':
      return <ListInput question={question} within={live.within} {...props} />;
    case 'country':
      return <CountryInput question={question} {...props} />;
    case 'entity':
      return <EntityInput question={question} {...props} />;
    case 'risk_rating':
      return <RatingInput question={question} objectKey={live.objectKey} {...props} />;
  }
}

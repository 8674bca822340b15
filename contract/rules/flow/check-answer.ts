import { calendarDate } from '../../fields';
import type { AnswerValue, Question, Reply } from '../../questionnaire';
import { COUNTRY_CODES } from '../countries';
import { OTHER } from './keys';
import { optionsOf } from './steps';
import { idsIn, isRating, itemsIn } from './values';

function isSet(answer: AnswerValue, ids: string[], most = Infinity): boolean {
  return Array.isArray(answer) && new Set(ids).size === answer.length && answer.length <= most;
}

/** Why this is no answer to the question, if it is none. */
export function faultIn(question: Question, answer: AnswerValue): string | undefined {
  const ids = idsIn(answer);
  const itemIds = itemsIn(answer).map(({ id }) => id);
  const unless = (valid: boolean, fault: string): string | undefined => (valid ? undefined : fault);
  switch (question.type) {
    case 'single_choice':
      return unless(
        optionsOf(question).some(({ id }) => id === answer),
        'Choose one of the options',
      );
    case 'multiple_choice': {
      const known = ids.filter((id) => optionsOf(question).some((option) => option.id === id));
      return unless(isSet(answer, known), 'Choose among the options, each at most once');
    }
    case 'text':
      return unless(typeof answer === 'string', 'Answer this question with text');
    case 'date':
      return calendarDate.safeParse(answer).error?.issues[0]?.message;
    case 'list':
      return unless(isSet(answer, itemIds), 'Give a list of items, each with an id of its own');
    case 'country': {
      const known = ids.filter((id) => COUNTRY_CODES.includes(id));
      const wanted = question.many ? 'different three-letter country codes' : 'one three-letter country code';
      return unless(isSet(answer, known, question.many ? Infinity : 1), `Give a list of ${wanted}`);
    }
    case 'entity': {
      const wanted = question.many ? 'different entities' : 'one entity';
      return unless(isSet(answer, itemIds, question.many ? Infinity : 1), `Give a list of ${wanted}`);
    }
    case 'risk_rating':
      return unless(isRating(answer), 'Give a likelihood and a severity, each from 1 to 3');
  }
}

/** As it is stored: blank text is no answer, and own words count only beside “Other”. */
export function tidy(question: Question, { answer, other_text }: Reply): Reply {
  const saysOther = 'options' in question && idsIn(answer).includes(OTHER);
  return {
    answer: typeof answer === 'string' ? answer.trim() || null : answer,
    other_text: saysOther ? other_text.trim() : '',
  };
}

import type { Option, Question, QuestionOf, Step, Template } from '../../questionnaire';
import { OTHER } from './keys';

const UNANSWERABLE: Step['type'][] = ['group', 'title', 'end', 'object_loop'];

export function isQuestion(step: Step): step is Question {
  return !UNANSWERABLE.includes(step.type);
}

/** Each step, followed by those inside it. */
export function flatten(steps: Step[]): Step[] {
  return steps.flatMap((step) => ('questions' in step ? [step, ...flatten(step.questions)] : step));
}

/** On any branch. */
export function allQuestions(template: Template): Question[] {
  return template.sections.flatMap(({ questions }) => flatten(questions)).filter(isQuestion);
}

export function optionsOf(question: QuestionOf<'single_choice' | 'multiple_choice'>): Option[] {
  return question.other ? [...question.options, { id: OTHER, label: 'Other' }] : question.options;
}

import type { Template } from '#contract/questionnaire';
import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { nextQuestion } from '#contract/rules/flow/progress';
import { allQuestions } from '#contract/rules/flow/steps';
import { Refusal } from '#server/platform/errors';

/**
 * Refuses a question that the template lacks, or that the answers have left out. In a loop, no `object_key` means
 * the item that `next` spoke of.
 */
export function findQuestion(
  template: Template,
  flow: Flow,
  { item_id, object_key }: { item_id: string; object_key: string },
): LiveQuestion {
  const rounds = flow.questions.filter(({ question }) => question.questionId === item_id);
  const live = object_key
    ? rounds.find(({ objectKey }) => objectKey === object_key)
    : (nextQuestion({ questions: rounds }) ?? rounds[0]);
  if (live) return live;
  if (allQuestions(template).some(({ questionId }) => questionId === item_id)) {
    throw new Refusal(409, 'The other answers mean that this question is not asked.', { code: 'not_asked' });
  }
  throw new Refusal(400, `This assessment has no question called “${item_id}”.`, {
    code: 'unknown_question',
    field: 'item_id',
  });
}

export function placeOf(live: LiveQuestion): { item_id: string; object_key: string; section_id: string } {
  return { item_id: live.question.questionId, object_key: live.objectKey, section_id: live.sectionId };
}

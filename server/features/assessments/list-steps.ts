import type { FlowStep } from '#contract/assessments';
import type { Template } from '#contract/questionnaire';
import { flatten, isQuestion } from '#contract/rules/flow/steps';

/** Every step of a template in order, on any branch. */
export function listSteps({ sections }: Template): FlowStep[] {
  const placed = sections.flatMap((section, sectionIndex) =>
    flatten(section.questions).map((step, index) => ({ step, section, number: `${sectionIndex + 1}.${index + 1}` })),
  );
  const loops = placed.map(({ step }) => step).filter((step) => step.type === 'object_loop');
  return placed.map(({ step, section, number }, index) => ({
    questionId: step.questionId,
    section_id: section.id,
    type: step.type,
    display_number: number,
    sort_order: index,
    answer_loop_impact: loops
      .filter((loop) => isQuestion(step) && loop.list_to_loop === step.return_variable)
      .map(({ questionId }) => questionId),
    first_item: 'questions' in step ? (step.questions[0]?.questionId ?? null) : null,
  }));
}

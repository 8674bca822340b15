import type { Template } from '#contract/questionnaire';

/** The least that has a branch, a loop and a lock. */
export const SMALL_TEMPLATE: Template = {
  type: 'dpia_controller_internal',
  version: 1,
  ai_resources: [],
  sections: [
    {
      id: 'basics',
      title: 'Basics',
      questions: [
        { questionId: 'name', type: 'text', short: true, text: 'What is it called?', return_variable: 'activity' },
        {
          questionId: 'health',
          type: 'single_choice',
          text: 'Does it use health data?',
          options: [
            { id: 'yes', label: 'Yes' },
            { id: 'no', label: 'No' },
          ],
          next: { yes: 'why', default: 'done' },
        },
        { questionId: 'why', type: 'text', short: true, text: 'Why does it need health data?' },
      ],
    },
    {
      id: 'harms',
      title: 'Harms',
      questions: [
        {
          questionId: 'risks',
          type: 'list',
          text: 'What could go wrong with {activity}?',
          picks: [
            { id: 'leak', label: 'A leak' },
            { id: 'loss', label: 'A loss' },
          ],
          return_variable: 'risks',
        },
        {
          questionId: 'each_risk',
          type: 'object_loop',
          text: 'Each risk',
          list_to_loop: 'risks',
          item_variable: 'risk',
          questions: [{ questionId: 'rating', type: 'risk_rating', stage: 'residual', text: 'How bad is “{risk}”?' }],
        },
      ],
    },
  ],
};

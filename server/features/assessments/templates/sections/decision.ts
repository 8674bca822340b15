import type { Question, Section, Step } from '#contract/questionnaire';
import { is, options, warning } from '../shorthand';
import { dpoAdvice } from './consultation';

const decisionMaker: Question = {
  questionId: 'decision_maker',
  type: 'text',
  short: true,
  text: 'Who answers for this conclusion?',
  label: 'Decided by',
  guidance:
    'Name someone with the authority to stop the activity, with their role. Their formal approval is recorded on the document.',
  example: 'The Chief Operating Officer, by name',
  legal_source: 'GDPR Arts. 5(2) and 24(1)',
};

export const review: Step[] = [
  decisionMaker,
  {
    questionId: 'review_date',
    type: 'date',
    text: 'When will this assessment be reviewed?',
    label: 'Review',
    guidance: 'The law sets no interval. A year is usual, and less if the activity is new or the risks are high.',
    example: 'Twelve months after the start.',
    legal_source: 'GDPR Art. 24(1)',
    topic: 'review_date',
  },
  {
    questionId: 'review_triggers',
    type: 'text',
    text: 'Which changes would bring the review forward, and who watches for them?',
    label: 'Grounds for an earlier review',
    guidance: 'An assessment must be looked at again whenever the risk changes.',
    example:
      'A new purpose, vendor or country, a change in the law, a breach or repeated complaints. The privacy team checks every quarter.',
    legal_source: 'GDPR Art. 24(1)',
  },
];

export const decision: Section = {
  id: 'conclusion',
  title: 'Decision',
  introduction:
    'Decide in the light of the risks that remain. Management cannot simply accept a high one: it must be reduced, or go to the supervisory authority first.',
  legal_source: 'GDPR Arts. 35(11) and 36',
  needs: ['risks'],
  questions: [
    {
      questionId: 'each_high_risk',
      type: 'object_loop',
      text: 'Each high risk that remains',
      list_to_loop: 'risks',
      item_variable: 'risk',
      questions: [
        {
          questionId: 'high_risk_action',
          type: 'single_choice',
          when: is('residual_risk', 'high'),
          text: '“{risk}” is still a high risk. What will you do?',
          label: 'Action on the high risk',
          guidance:
            'You must consult the supervisory authority before the processing starts. It has eight weeks to advise, and may take six more.',
          example: 'If no further measure is workable, send the authority this assessment and wait for its advice.',
          legal_source: 'GDPR Art. 36(1) to (3); Article 29 Working Party, WP248 rev.01',
          options: options({
            consult: {
              label: 'Consult the supervisory authority',
              notice: warning('Do not start the processing while the consultation is open.'),
            },
            redesign: 'Change the activity, and assess the risk again',
            abandon: 'Drop the part of the activity that causes it',
          }),
        },
      ],
    },
    ...dpoAdvice,
    {
      questionId: 'decision',
      type: 'single_choice',
      text: 'What is your decision?',
      label: 'Decision',
      guidance: 'If your ratings rely on measures that are not yet in place, make them a condition.',
      example: 'Go ahead once multi-factor authentication and automatic deletion are working.',
      legal_source: 'GDPR Arts. 24(1) and 36(1)',
      options: options({
        proceed: 'Go ahead',
        proceed_with_measures: 'Go ahead once the measures are in place',
        consult: 'Wait for the supervisory authority’s advice',
        stop: 'Do not go ahead',
      }),
    },
    {
      questionId: 'decision_reasons',
      type: 'text',
      text: 'What are your reasons?',
      label: 'Reasons',
      guidance:
        'Say why the risks that remain are acceptable, or why they are not. This stands at the front of the report.',
      example: 'No high risk remains, and the measures can all be in place before the launch.',
      legal_source: 'GDPR Art. 5(2)',
    },
    ...review,
  ],
};

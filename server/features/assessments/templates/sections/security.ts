import type { Question, Section, Step } from '#contract/questionnaire';
import { SECURITY_MEASURES } from '../library/data';

export const accessReview: Question = {
  questionId: 'access_review',
  type: 'text',
  text: 'How is access granted, checked and taken away?',
  label: 'Control of access',
  guidance:
    'In-house, the likeliest misuse is by a colleague. Cover administrators, people who change jobs and people who leave.',
  example:
    'The system’s owner approves each account and reviews the list every quarter. Administrators’ actions are logged.',
  legal_source: 'GDPR Arts. 29 and 32(4)',
  topic: 'own_access_review',
  keywords: ['access review', 'least privilege', 'leavers'],
};

export const breachResponse: Question = {
  questionId: 'breach_response',
  type: 'text',
  text: 'How would you notice a breach, and what would you do?',
  label: 'Response to a breach',
  guidance:
    'Unless a breach is unlikely to put people at risk, you must report it to the authority without undue delay, and within 72 hours where feasible. Say who decides, at weekends too.',
  example: 'Unusual exports alert the engineer on call, who follows our incident plan and rings the privacy lead.',
  legal_source: 'GDPR Art. 33',
  topic: 'own_breach_response',
  keywords: ['incident response', 'breach'],
};

export function security(...further: Step[]): Section {
  return {
    id: 'security',
    title: 'Your own security',
    introduction: 'Record what protects the data today. Anything that you still plan to add belongs under Measures.',
    legal_source: 'GDPR Art. 32',
    questions: [
      {
        questionId: 'own_security',
        type: 'multiple_choice',
        text: 'Which security measures do you apply to this data?',
        label: 'Security measures',
        guidance: 'Tick only what your own organisation has in place for this activity, and could show to an auditor.',
        example: 'Multi-factor authentication counts if it is enforced, and not if it is merely offered.',
        legal_source: 'GDPR Art. 32(1)',
        options: SECURITY_MEASURES,
        other: true,
        topic: 'own_security',
        keywords: ['technical and organisational measures', 'encryption'],
      },
      {
        questionId: 'internal_access',
        type: 'text',
        text: 'Who in your organisation can see the data?',
        label: 'Access',
        guidance: 'Give roles and rough numbers, and say what each can see. Do not forget administrators.',
        example: '25 agents see their own queue. Three team leaders and two administrators see everything.',
        legal_source: 'GDPR Arts. 25(2) and 32(4)',
        topic: 'own_access',
        keywords: ['access control', 'need to know'],
      },
      ...further,
    ],
  };
}

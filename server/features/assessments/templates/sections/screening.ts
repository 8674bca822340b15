import type { Section } from '#contract/questionnaire';
import { hasNone, is, options, warning } from '../shorthand';

export const screening: Section = {
  id: 'screening',
  title: 'Is a DPIA needed?',
  introduction:
    'A DPIA is compulsory where processing is likely to put people at high risk. These questions show whether that is so here.',
  legal_source: 'GDPR Art. 35(1), (3) and (4)',
  questions: [
    {
      questionId: 'mandatory_cases',
      type: 'multiple_choice',
      text: 'Does the activity involve any of these?',
      label: 'Cases that require a DPIA',
      guidance:
        'Any one of them makes a DPIA compulsory. Each supervisory authority publishes its own list of further cases, so look at that of yours.',
      example:
        'Automatic credit scoring is the first case, a hospital’s records the second, and cameras across a shopping centre the third.',
      legal_source: 'GDPR Art. 35(3) and (4)',
      options: options({
        evaluation: {
          label: 'Systematic and extensive automated evaluation that leads to significant decisions',
          hint: 'The decisions have legal effects on people, or affect them as much.',
        },
        sensitive: {
          label: 'Large-scale use of special-category or criminal-offence data',
          hint: 'Such as health, ethnicity, religion or convictions.',
        },
        public_monitoring: 'Large-scale, systematic monitoring of a public place',
        authority_list: 'An operation on the supervisory authority’s list',
      }),
      return_variable: 'mandatory_cases',
    },
    {
      questionId: 'risk_criteria',
      type: 'multiple_choice',
      text: 'Which of these signs of high risk are present?',
      label: 'Signs of high risk',
      guidance: 'European regulators use these nine criteria. Two normally call for a DPIA, and one can be enough.',
      example: 'Recording employees’ calls is systematic monitoring of people who cannot easily refuse: two criteria.',
      legal_source: 'Article 29 Working Party, WP248 rev.01',
      options: options({
        scoring: {
          label: 'Scoring or profiling',
          hint: 'Judging or predicting performance, health, interests or behaviour.',
        },
        automated: 'Automated decisions with significant effects',
        monitoring: { label: 'Systematic monitoring', hint: 'Observing or tracking people, online or in person.' },
        sensitive: {
          label: 'Sensitive or highly personal data',
          hint: 'Including finances, location and private messages.',
        },
        large_scale: {
          label: 'Processing on a large scale',
          hint: 'By number of people, amount of data, duration or area.',
        },
        combining: 'Matching or combining of datasets',
        vulnerable: { label: 'Data about vulnerable people', hint: 'Including children, patients and employees.' },
        novel: { label: 'New technology', hint: 'Or a new use of an existing one.' },
        blocking: 'Processing that can deny people a right, service or contract',
      }),
      return_variable: 'risk_criteria',
    },
    {
      questionId: 'screening_decision',
      type: 'single_choice',
      when: hasNone('mandatory_cases'),
      text: 'Will you carry out a full DPIA?',
      label: 'Result of screening',
      guidance:
        'With two or more signs of high risk, you should. If in doubt, go on: a DPIA is also the best evidence that you took care.',
      example: 'A newsletter sent to subscribers, with no profiling, does not need one.',
      legal_source: 'GDPR Art. 35(1); Article 29 Working Party, WP248 rev.01',
      options: options({
        required: 'Yes, because a high risk is likely',
        voluntary: 'Yes, as good practice',
        not_required: {
          label: 'No, because a high risk is unlikely',
          notice: warning(
            'The assessment will end once you have given your reasons. If you ticked two or more signs, a regulator will expect strong ones.',
          ),
        },
      }),
      return_variable: 'screening_decision',
    },
    {
      questionId: 'screening_reasons',
      type: 'text',
      when: is('screening_decision', 'not_required'),
      text: 'Why is a high risk unlikely?',
      label: 'Reasons for not carrying out a DPIA',
      guidance:
        'Deal with each sign that you ticked, and record the view of your data protection officer if you have one.',
      example:
        'Only work contact details of about 200 people are used, nobody is monitored or scored, and our DPO agrees.',
      legal_source: 'GDPR Art. 5(2); Article 29 Working Party, WP248 rev.01',
    },
    {
      questionId: 'dpia_not_required',
      type: 'end',
      when: is('screening_decision', 'not_required'),
      text: 'A full DPIA is not required',
      outcome: 'not_required',
      conclusion: 'Keep the document as the record of this decision, and screen the activity again if it changes.',
    },
  ],
};

import type { Section } from '#contract/questionnaire';
import { HARMS } from '../library/harms';
import { MEASURES } from '../library/measures';

export const risks: Section = {
  id: 'risk_analysis',
  title: 'Risks to people',
  introduction:
    'Look at it from the side of the people whose data is used. Fines and bad publicity are risks to you, and do not belong here.',
  legal_source: 'GDPR Art. 35(7)(c); Recitals 75 and 76',
  needs: ['purposes', 'data_categories'],
  questions: [
    {
      questionId: 'risks',
      type: 'list',
      item_name: 'risk',
      text: 'What could go wrong for people?',
      label: 'Risks',
      guidance:
        'Pick from the library or write your own. Think of data being seen, changed or lost, and also of harm that follows when everything works as designed: unfair treatment, unexpected use, and rights that cannot be exercised.',
      example: 'An attacker obtains the data; data is kept for too long.',
      legal_source: 'GDPR Recital 75',
      picks: HARMS,
      return_variable: 'risks',
    },
    {
      questionId: 'each_risk',
      type: 'object_loop',
      text: 'Each risk',
      list_to_loop: 'risks',
      item_variable: 'risk',
      questions: [
        {
          questionId: 'risk_cause',
          type: 'text',
          text: 'How could this come about: “{risk}”?',
          label: 'Cause',
          guidance: 'Say who or what would cause it, and which weakness would let them.',
          example: 'An agent is tricked into giving away a password, and one account can export every ticket.',
          legal_source: 'GDPR Recital 84',
        },
        {
          questionId: 'risk_harm',
          type: 'text',
          text: 'Who would be harmed by “{risk}”, and how?',
          label: 'Harm',
          guidance:
            'Harm may be physical, financial or emotional, or a loss of control or opportunity. Think of the person who would be hit hardest.',
          example: 'Customers could be sent convincing scams that quote their orders, and lose money.',
          legal_source: 'GDPR Recitals 75 and 85',
        },
        {
          questionId: 'risk_inherent',
          type: 'risk_rating',
          stage: 'inherent',
          text: 'Before further measures, how likely and how severe is “{risk}”?',
          label: 'Risk before measures',
          guidance:
            'Remote: it would be a surprise. Possible: it happens to organisations like yours. Probable: expect it. Minimal harm is a passing nuisance, significant harm takes real effort to overcome, and severe harm may never be undone.',
          example: 'Phishing is common and a scam costs money: possible and significant.',
          legal_source: 'GDPR Recital 76',
          return_variable: 'inherent_risk',
        },
      ],
    },
  ],
};

export const measures: Section = {
  id: 'measures',
  title: 'Measures',
  introduction: 'Say what you will do about each risk, who will do it and by when. Then rate what is left.',
  legal_source: 'GDPR Art. 35(7)(d)',
  questions: [
    {
      questionId: 'each_risk_treated',
      type: 'object_loop',
      text: 'Each risk',
      list_to_loop: 'risks',
      item_variable: 'risk',
      questions: [
        {
          questionId: 'risk_measures',
          type: 'list',
          item_name: 'measure',
          text: 'What will you do about “{risk}”?',
          label: 'Measures',
          guidance:
            'Pick from the library or write your own, and list only what you are committed to. Holding less data is often the strongest measure. A low risk may need none.',
          example: 'Require multi-factor authentication; restrict exports.',
          legal_source: 'GDPR Arts. 25(1) and 32(1)',
          picks: MEASURES,
          return_variable: 'measures',
        },
        {
          questionId: 'each_measure',
          type: 'object_loop',
          text: 'Each measure',
          list_to_loop: 'measures',
          item_variable: 'measure',
          questions: [
            {
              questionId: 'measure_owner',
              type: 'text',
              short: true,
              text: 'Who is responsible for “{measure}”?',
              label: 'Owner',
              guidance: 'Name one person or role, who has agreed to it.',
              example: 'IT Security Manager',
              legal_source: 'GDPR Art. 24(1)',
            },
            {
              questionId: 'measure_date',
              type: 'date',
              text: 'By when will “{measure}” be in place?',
              label: 'Due',
              guidance:
                'If your rating relies on it, it should be in place before the processing starts. If it already is, give the date on which you checked.',
              example: 'A week before the launch.',
              legal_source: 'GDPR Art. 25(1)',
            },
          ],
        },
        {
          questionId: 'risk_residual',
          type: 'risk_rating',
          stage: 'residual',
          text: 'With those measures, how likely and how severe is “{risk}”?',
          label: 'Risk after measures',
          guidance:
            'Most measures make harm less likely. It becomes less severe only if there is less to lose, as when data is removed or made unreadable.',
          example: 'A stolen password is no longer enough, but a leak would hurt as much: remote and significant.',
          legal_source: 'GDPR Recitals 76 and 84',
          question_variables_to_use: ['inherent_risk'],
          return_variable: 'residual_risk',
        },
      ],
    },
  ],
};

import type { Question, Section, Step } from '#contract/questionnaire';
import { is, options, warning } from '../shorthand';

export const staffConsultation: Question = {
  questionId: 'staff_consultation',
  type: 'text',
  text: 'Were staff or their representatives consulted, and what did they say?',
  label: 'Staff consultation',
  guidance:
    'In several countries a works council must be consulted, or must agree, before a system that can monitor staff is brought in. If staff are not affected, say so.',
  example: 'The works council agreed in April, on condition that the logs are never used to rate performance.',
  legal_source: 'GDPR Arts. 35(9) and 88',
  keywords: ['works council', 'union', 'staff representatives'],
};

export function consultation(...further: Step[]): Section {
  return {
    id: 'consultation',
    title: 'Consultation',
    introduction: 'Others will see risks that you do not. Record whom you asked and what they said.',
    legal_source: 'GDPR Art. 35(2) and (9)',
    questions: [
      {
        questionId: 'people_consulted',
        type: 'single_choice',
        text: 'Have you asked the people concerned, or their representatives, for their views?',
        label: 'Views sought',
        guidance:
          'You must where it is appropriate. A survey, a user panel or a staff meeting can all serve. Asking for consent is not consulting.',
        example: 'Showing the planned notice to a panel of twelve customers.',
        legal_source: 'GDPR Art. 35(9)',
        options: options({ yes: 'Yes', no: 'No' }),
        return_variable: 'people_consulted',
      },
      {
        questionId: 'people_views',
        type: 'text',
        when: is('people_consulted', 'yes'),
        text: 'What did they say, and what did you change?',
        label: 'Their views',
        guidance: 'Say whom you asked and when. If you are going against their views, give your reasons.',
        example: 'The panel objected to tickets being kept for five years, so we cut the period to two.',
        legal_source: 'GDPR Art. 35(9)',
        keywords: ['survey', 'feedback', 'consulted'],
      },
      {
        questionId: 'people_not_consulted',
        type: 'text',
        when: is('people_consulted', 'no'),
        text: 'Why were they not asked?',
        label: 'Reasons for not seeking views',
        guidance: 'Good reasons include confidential business plans, security, and effort out of all proportion.',
        example: 'Describing the fraud checks in advance would show how to evade them.',
        legal_source: 'GDPR Art. 35(9); Article 29 Working Party, WP248 rev.01',
      },
      ...further,
      {
        questionId: 'experts_consulted',
        type: 'list',
        item_name: 'adviser',
        text: 'Who else contributed to this assessment?',
        label: 'Other contributors',
        guidance:
          'List the teams, vendors and experts who gave facts or advice. The data protection officer is asked about at the end.',
        example: 'Information security; the legal team; the vendor’s privacy team.',
        legal_source: 'GDPR Art. 28(3)(f); Article 29 Working Party, WP248 rev.01',
      },
    ],
  };
}

export const dpoAdvice: Step[] = [
  {
    questionId: 'dpo_consulted',
    type: 'single_choice',
    text: 'Has your data protection officer advised on this assessment?',
    label: 'Data protection officer',
    guidance:
      'If you have a data protection officer (DPO), you must seek their advice. They advise, and the business decides.',
    example: 'Choose “Yes” once the DPO has read the risks and measures and given a view.',
    legal_source: 'GDPR Arts. 35(2) and 39(1)(c)',
    options: options({
      yes: 'Yes',
      not_yet: { label: 'Not yet', notice: warning('Seek their advice before the assessment is approved.') },
      no_dpo: 'We have no data protection officer',
    }),
    return_variable: 'dpo_consulted',
  },
  {
    questionId: 'dpo_advice',
    type: 'text',
    when: is('dpo_consulted', 'yes'),
    text: 'What did the data protection officer advise?',
    label: 'The DPO’s advice',
    guidance: 'Give the date, their view on whether to go ahead, and any conditions.',
    example: 'On 12 May the DPO advised going ahead once automatic deletion has been tested.',
    legal_source: 'GDPR Art. 39(1)(c)',
    keywords: ['DPO', 'advice'],
  },
  {
    questionId: 'dpo_followed',
    type: 'single_choice',
    when: is('dpo_consulted', 'yes'),
    text: 'Are you following that advice?',
    label: 'Advice followed',
    guidance: 'You may depart from it, but must then record why.',
    example: 'Choose “Not in full” if you have left out even one condition.',
    legal_source: 'Article 29 Working Party, WP243 rev.01',
    options: options({ yes: 'Yes, in full', no: 'Not in full' }),
    return_variable: 'dpo_followed',
  },
  {
    questionId: 'dpo_departure',
    type: 'text',
    when: is('dpo_followed', 'no'),
    text: 'Where do you depart from the advice, and why?',
    label: 'Reasons for departing from the advice',
    guidance: 'Take each point in turn, and say who decided.',
    example: 'The DPO advised keeping tickets for one year. We keep them for two, which is the length of our warranty.',
    legal_source: 'GDPR Art. 24(1); Article 29 Working Party, WP243 rev.01',
  },
];

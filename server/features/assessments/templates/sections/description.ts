import type { Section } from '#contract/questionnaire';
import { dataCategories, dataFlow, dataSources, dataSubjects, purposes, scale, sensitiveData } from './people-and-data';

export const description: Section = {
  id: 'description',
  title: 'The processing',
  introduction: 'Describe what will really happen to the data. The rest of the assessment builds on these answers.',
  legal_source: 'GDPR Art. 35(7)(a)',
  questions: [
    purposes,
    dataSubjects,
    scale,
    dataSources,
    dataCategories,
    {
      questionId: 'each_data_category',
      type: 'object_loop',
      text: 'Each kind of data',
      list_to_loop: 'data_categories',
      item_variable: 'data_category',
      questions: [
        {
          questionId: 'data_need',
          type: 'text',
          text: 'Why do you need “{data_category}”?',
          label: 'Why it is needed',
          guidance:
            'Say which purpose would fail without it. If none would, take it off the list and do not collect it.',
          example: 'To reply to the customer and find their order.',
          legal_source: 'GDPR Art. 5(1)(c)',
        },
        {
          questionId: 'data_retention',
          type: 'text',
          short: true,
          text: 'How long do you keep “{data_category}”?',
          label: 'Kept for',
          guidance: 'Give a period and the event that starts it. “As long as necessary” is not a period.',
          example: 'Two years after the ticket is closed',
          legal_source: 'GDPR Art. 5(1)(e)',
          topic: 'retention',
          keywords: ['retention', 'retained', 'kept for', 'deleted after'],
        },
      ],
    },
    ...sensitiveData,
    dataFlow,
    {
      questionId: 'systems',
      type: 'text',
      text: 'Which systems and equipment hold the data?',
      label: 'Systems',
      guidance: 'Include devices, paper, exports and test copies, and say if any of the technology is new to you.',
      example: 'The hosted help desk, agents’ managed laptops, and a monthly export to our reporting database.',
      legal_source: 'GDPR Art. 35(7)(a); Article 29 Working Party, WP248 rev.01',
      topic: 'systems',
      keywords: ['system', 'hosted', 'database'],
    },
    {
      questionId: 'recipients',
      type: 'list',
      item_name: 'recipient',
      text: 'Which other organisations receive the data for their own purposes?',
      label: 'Other recipients',
      guidance:
        'Include companies in your group, partners and authorities. Leave out vendors that only work on your instructions.',
      example: 'Our insurer; the tax authority.',
      legal_source: 'GDPR Arts. 4(9) and 30(1)(d)',
      topic: 'recipients',
    },
  ],
};

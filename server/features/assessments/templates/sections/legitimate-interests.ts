import type { Section } from '#contract/questionnaire';
import { advice, is, options, warning } from '../shorthand';
import { review } from './decision';
import { alternatives, purposeNeed, transparency } from './necessity';
import {
  dataCategories,
  dataSources,
  dataSubjects,
  purposes,
  retention,
  scale,
  sensitiveData,
} from './people-and-data';

export const purposeTest: Section = {
  id: 'purpose',
  title: 'The purpose test',
  introduction: 'The first of three tests, all of which must be passed: is there a legitimate interest?',
  legal_source: 'GDPR Art. 6(1)(f); Recital 47',
  questions: [
    {
      questionId: 'public_authority',
      type: 'single_choice',
      text: 'Are you a public authority that does this as part of its tasks?',
      label: 'Public authority',
      guidance: 'Public authorities cannot rely on legitimate interests for their official tasks.',
      example: 'A council that collects local tax answers “Yes”. A private company normally answers “No”.',
      legal_source: 'GDPR Art. 6(1), last sentence',
      options: options({ no: 'No', yes: 'Yes' }),
      return_variable: 'public_authority',
    },
    {
      questionId: 'basis_unavailable',
      type: 'end',
      when: is('public_authority', 'yes'),
      next: 'conclusion',
      text: 'Legitimate interests is not available',
      outcome: 'fail',
      conclusion: 'A public authority needs another basis for its tasks, usually a public task or a legal obligation.',
    },
    purposes,
    {
      questionId: 'each_interest',
      type: 'object_loop',
      text: 'Each purpose',
      list_to_loop: 'purposes',
      item_variable: 'purpose',
      questions: [
        {
          questionId: 'interest_holder',
          type: 'multiple_choice',
          text: 'Whose interest does “{purpose}” serve?',
          label: 'Whose interest',
          guidance:
            'It must be yours or a third party’s. A benefit to the people concerned or to the public adds weight, but is not enough alone.',
          example: 'Preventing fraud serves you, and also the cardholders whose details were stolen.',
          legal_source: 'GDPR Art. 6(1)(f)',
          options: options({
            own: 'Our organisation',
            third_party: 'A third party',
            people: 'The people concerned',
            public: 'The wider public',
          }),
        },
        {
          questionId: 'interest',
          type: 'text',
          text: 'What is gained by “{purpose}”, and what would be lost without it?',
          label: 'The interest',
          guidance: 'A commercial interest can be legitimate. Be concrete, and give figures if you can.',
          example:
            'Fraudulent orders cost us €180,000 last year, and each one meant a disputed charge for a cardholder.',
          legal_source: 'GDPR Recitals 47 to 49; CJEU, KNLTB (C-621/22)',
          topic: 'interest',
          keywords: ['legitimate interest', 'benefit'],
        },
      ],
    },
    {
      questionId: 'other_rules',
      type: 'text',
      text: 'Which other laws, codes or promises bear on this activity?',
      label: 'Other rules',
      guidance:
        'An interest that breaks another law is not legitimate. Think of employment, consumer and equality law, and of the rules on cookies and electronic marketing.',
      example:
        'Our card acquirer’s rules require fraud screening. Nothing is stored on or read from the customer’s device.',
      legal_source: 'GDPR Art. 5(1)(a)',
    },
    {
      questionId: 'purpose_test',
      type: 'single_choice',
      text: 'Is each interest lawful, clearly stated and real today?',
      label: 'Result of the purpose test',
      guidance:
        'All three must hold. If just one purpose fails, you can take it off the list, stop pursuing it and go on with the others.',
      example: 'Keeping data because it may be useful one day fails: the interest is speculative.',
      legal_source: 'GDPR Art. 6(1)(f); EDPB Guidelines 1/2024',
      options: options({ pass: 'Yes', fail: 'No' }),
      question_variables_to_use: ['purposes'],
      return_variable: 'purpose_test',
    },
    {
      questionId: 'purpose_failed',
      type: 'end',
      when: is('purpose_test', 'fail'),
      next: 'conclusion',
      text: 'The purpose test is not met',
      outcome: 'fail',
      conclusion: 'Without a legitimate interest, the processing cannot rest on this basis.',
    },
  ],
};

export const necessityTest: Section = {
  id: 'necessity',
  title: 'The necessity test',
  introduction: 'The second test: do you need this data, used in this way, to serve the interest?',
  legal_source: 'GDPR Arts. 5(1)(c) and 6(1)(f)',
  needs: ['purpose_test'],
  questions: [
    dataCategories,
    {
      questionId: 'each_purpose',
      type: 'object_loop',
      text: 'Each purpose',
      list_to_loop: 'purposes',
      item_variable: 'purpose',
      questions: [purposeNeed],
    },
    retention,
    alternatives,
    {
      questionId: 'necessity_test',
      type: 'single_choice',
      text: 'Is the processing necessary?',
      label: 'Result of the necessity test',
      guidance:
        'It is necessary only if it achieves the purpose, and nothing less intrusive would reasonably do so as well.',
      example: 'If anonymous counts would answer the same question, tracking named people is not necessary.',
      legal_source: 'GDPR Art. 6(1)(f); CJEU, Meta Platforms (C-252/21)',
      options: options({
        pass: 'Yes, nothing less intrusive would work as well',
        alternative: 'No, a less intrusive way would work as well',
        ineffective: 'No, it would not achieve the purpose',
      }),
      return_variable: 'necessity_test',
    },
    {
      questionId: 'necessity_failed',
      type: 'end',
      when: is('necessity_test', 'alternative', 'ineffective'),
      next: 'conclusion',
      text: 'The necessity test is not met',
      outcome: 'fail',
      conclusion: 'Processing that is not necessary cannot rest on legitimate interests, however small its impact.',
    },
  ],
};

export const balancingTest: Section = {
  id: 'balance',
  title: 'The balancing test',
  introduction: 'The third test: do the interests, rights and freedoms of the people concerned override yours?',
  legal_source: 'GDPR Art. 6(1)(f); Recital 47',
  needs: ['necessity_test'],
  questions: [
    dataSubjects,
    scale,
    dataSources,
    ...sensitiveData,
    {
      questionId: 'relationship',
      type: 'text',
      text: 'What is your relationship with these people?',
      label: 'Relationship',
      guidance: 'Say how they know you, how recent the contact is, and whether they depend on you.',
      example: 'They are placing an order with us at that moment, and could easily shop elsewhere.',
      legal_source: 'GDPR Recital 47',
    },
    {
      questionId: 'expectations',
      type: 'single_choice',
      text: 'Would they reasonably expect this use of their data?',
      label: 'Expectations',
      guidance:
        'Judge it from the moment at which the data was collected. A line in a privacy notice does not by itself make something expected.',
      example: 'Shoppers expect fraud checks. They do not expect their purchases to be shown to an insurer.',
      legal_source: 'GDPR Recital 47',
      options: options({
        yes: 'Yes, most would',
        partly: 'Some would, or only in part',
        no: {
          label: 'No, it would surprise them',
          notice: warning('This weighs heavily against you. Consider asking for consent instead.'),
        },
      }),
    },
    {
      questionId: 'expectations_evidence',
      type: 'text',
      text: 'What makes you think so?',
      label: 'Evidence of expectations',
      guidance: 'Draw on research, complaints, opt-out rates, and what people were told at the time.',
      example: 'The checkout mentions the check, and two people in 90,000 have complained.',
      legal_source: 'GDPR Art. 5(2); Recital 47',
    },
    transparency,
    {
      questionId: 'marketing',
      type: 'single_choice',
      text: 'Is the data used for direct marketing?',
      label: 'Direct marketing',
      guidance: 'This covers any promotion aimed at particular people, and the profiling behind it.',
      example: 'A catalogue posted to past customers.',
      legal_source: 'GDPR Art. 21(2) and (3); Recital 47',
      options: options({
        no: 'No',
        yes: {
          label: 'Yes',
          notice: advice(
            'Anyone who objects to marketing must be taken off it, with no balancing. Email, texts and cookies may need consent whatever this assessment finds.',
          ),
        },
      }),
      return_variable: 'marketing',
    },
    {
      questionId: 'marketing_rules',
      type: 'text',
      when: is('marketing', 'yes'),
      text: 'Which channels do you use, and how do you meet their rules?',
      label: 'Marketing rules',
      guidance:
        'Email and texts to individuals normally need consent. There is an exception for offering similar products to your own customers, if they could refuse at the start and can in every message. National rules differ.',
      example: 'Email only, to customers who did not opt out at the checkout. Every message has an unsubscribe link.',
      legal_source: 'Directive 2002/58/EC, Art. 13',
    },
    {
      questionId: 'objections',
      type: 'text',
      text: 'How can people object, and what happens when they do?',
      label: 'Objections',
      guidance:
        'You must point out this right clearly and separately. After an objection you must stop, unless you can show compelling grounds. An opt-out with no questions asked counts in your favour.',
      example: 'They write to the privacy mailbox, and a manager replies within a week.',
      legal_source: 'GDPR Art. 21(1) and (4)',
      topic: 'objections',
      keywords: ['right to object', 'opt out'],
    },
    {
      questionId: 'impact',
      type: 'single_choice',
      text: 'Overall, how much could the processing affect people?',
      label: 'Impact',
      guidance:
        'Think of the person most affected, before any extra safeguards. You will list the particular risks next.',
      example: 'A delayed order is a small impact. Being refused by many shops at once is a high one.',
      legal_source: 'GDPR Art. 35(1); Recital 75',
      options: options({
        low: 'Little or not at all',
        moderate: 'Noticeably, but not for long',
        high: {
          label: 'Seriously',
          notice: warning(
            'Only a compelling interest can justify this. Check whether you need a DPIA as well.',
            'dpia_controller_internal',
          ),
        },
      }),
    },
  ],
};

export const liaConclusion: Section = {
  id: 'conclusion',
  title: 'Conclusion',
  introduction: 'This is a judgement for a person to make. No score can make it for you.',
  legal_source: 'GDPR Arts. 5(2) and 6(1)(f)',
  needs: ['purpose_test', 'necessity_test'],
  questions: [
    {
      questionId: 'lia_outcome',
      type: 'single_choice',
      when: is('necessity_test', 'pass'),
      text: 'Can you rely on legitimate interests?',
      label: 'Result of the balancing test',
      guidance:
        'Weigh your interest against the impact on people and what they expect. Only safeguards that go beyond what the law already requires can tip the balance.',
      example: 'Yes with safeguards, if it is fair only because a person reviews each refusal.',
      legal_source: 'GDPR Art. 6(1)(f); EDPB Guidelines 1/2024',
      options: options({
        pass: 'Yes',
        pass_with_safeguards: 'Yes, once the measures are in place',
        fail: 'No, people’s interests override ours',
      }),
    },
    {
      questionId: 'decision_reasons',
      type: 'text',
      text: 'What are your reasons, and what happens next?',
      label: 'Reasons',
      guidance:
        'Say what weighed most on each side. If a test was not met, say whether you will stop, change the activity or use another lawful basis.',
      example:
        'The losses are real, shoppers expect the check, and nobody is refused by the system alone. We will update the notice and start in June.',
      legal_source: 'GDPR Art. 5(2)',
    },
    ...review,
  ],
};

import type { Question, Section, Step } from '#contract/questionnaire';
import { advice, is, options, warning } from '../shorthand';

const lawfulBasis: Step[] = [
  {
    questionId: 'lawful_basis',
    type: 'single_choice',
    text: 'What is the lawful basis for “{purpose}”?',
    label: 'Lawful basis',
    guidance:
      'Choose the one that fits best, before you start. All but consent require the processing to be necessary, and not just useful.',
    example:
      'Delivering an order rests on the contract. Studying orders to prevent fraud usually rests on legitimate interests.',
    legal_source: 'GDPR Art. 6(1)',
    options: options({
      consent: { label: 'Consent (Art. 6(1)(a))', hint: 'People have a free choice. Employees seldom do.' },
      contract: { label: 'Contract (Art. 6(1)(b))', hint: 'You cannot do what the person has asked for without it.' },
      legal_obligation: { label: 'Legal obligation (Art. 6(1)(c))', hint: 'A law requires it of you.' },
      vital_interests: { label: 'Vital interests (Art. 6(1)(d))', hint: 'Someone’s life depends on it.' },
      public_task: { label: 'Public task (Art. 6(1)(e))', hint: 'A law gives you the task or the authority.' },
      legitimate_interests: {
        label: 'Legitimate interests (Art. 6(1)(f))',
        hint: 'Your interest, or another’s, is not overridden by those of the people concerned.',
        notice: advice('This basis needs a recorded balancing test.', 'lia_assessment'),
      },
      recognised_interest: {
        label: 'Recognised legitimate interest (UK GDPR Art. 6(1)(ea))',
        hint: 'Only in the UK, and only for the purposes in its Annex 1, such as safeguarding.',
      },
    }),
    topic: 'lawful_basis',
    return_variable: 'lawful_basis',
  },
  {
    questionId: 'consent_method',
    type: 'text',
    when: is('lawful_basis', 'consent'),
    text: 'How do people give and withdraw consent to “{purpose}”?',
    label: 'Consent',
    guidance: 'Consent takes a clear act, and you must be able to prove it. Withdrawing must be as easy as giving it.',
    example: 'An unticked box, logged with its date and wording. Every message has a link that withdraws it.',
    legal_source: 'GDPR Arts. 4(11) and 7',
    keywords: ['consent', 'withdraw'],
  },
  {
    questionId: 'legitimate_interest',
    type: 'text',
    when: is('lawful_basis', 'legitimate_interests', 'recognised_interest'),
    text: 'Which interest does “{purpose}” serve, and where is it assessed?',
    label: 'Interest pursued',
    guidance:
      'A DPIA must name the interest. Refer to your legitimate interests assessment and its result, where one is needed.',
    example: 'Giving customers correct answers. The assessment of 4 May passed, with safeguards.',
    legal_source: 'GDPR Arts. 6(1)(f) and 35(7)(a)',
  },
  {
    questionId: 'basis_in_law',
    type: 'text',
    when: is('lawful_basis', 'legal_obligation', 'public_task'),
    text: 'Which law requires or authorises “{purpose}”?',
    label: 'Basis in law',
    guidance: 'Name the act and the provision. A contract, or the law of a foreign country, does not count.',
    example: 'The section of the national tax act that requires invoices to be kept.',
    legal_source: 'GDPR Art. 6(3)',
  },
];

export const purposeNeed: Question = {
  questionId: 'purpose_need',
  type: 'text',
  text: 'How does the processing achieve “{purpose}”?',
  label: 'Why the processing is necessary',
  guidance: 'Explain the link between the data and the result, with evidence if you have any.',
  example: 'An agent cannot resolve a complaint without reading it and seeing the order.',
  legal_source: 'GDPR Arts. 5(1)(c) and 6(1)',
  topic: 'purpose_need',
};

export const alternatives: Question = {
  questionId: 'alternatives',
  type: 'text',
  text: 'Which less intrusive ways did you consider, and would they work?',
  label: 'Alternatives considered',
  guidance:
    'Think of less data, fewer people, anonymous data, a sample, or not doing it at all. Being a little cheaper or easier does not make something necessary.',
  example:
    'We considered reviewing every conversation, but a 2% sample shows the same faults. Anonymous tickets could not be answered.',
  legal_source: 'GDPR Art. 5(1)(c); Recital 39',
  topic: 'alternatives',
  keywords: ['alternative', 'options considered'],
};

export const transparency: Question = {
  questionId: 'transparency',
  type: 'text',
  text: 'How and when are people told?',
  label: 'Information given',
  guidance:
    'They must learn who you are, why you use the data, on what basis, who receives it, for how long, and their rights. If you will not tell them, name the exemption.',
  example: 'Two lines above the contact form explain the use and link to our privacy notice.',
  legal_source: 'GDPR Arts. 12 to 14',
  topic: 'transparency',
  keywords: ['privacy notice', 'privacy policy', 'inform'],
};

export const necessity: Section = {
  id: 'necessity',
  title: 'Necessity and proportionality',
  introduction: 'Show that each purpose is lawful, and that you use no more data than it takes.',
  legal_source: 'GDPR Art. 35(7)(b)',
  questions: [
    {
      questionId: 'each_purpose',
      type: 'object_loop',
      text: 'Each purpose',
      list_to_loop: 'purposes',
      item_variable: 'purpose',
      questions: [...lawfulBasis, purposeNeed],
    },
    alternatives,
    {
      questionId: 'purpose_limits',
      type: 'text',
      text: 'What stops the data from being used for something else?',
      label: 'Limits on further use',
      guidance:
        'Data that exists attracts new uses. If it was first collected for another purpose, explain why this one is compatible.',
      example: 'Marketing has no access, and any new use needs the approval of the privacy team.',
      legal_source: 'GDPR Arts. 5(1)(b) and 6(4)',
      topic: 'purpose_limits',
    },
    {
      questionId: 'accuracy',
      type: 'text',
      text: 'How is the data kept accurate?',
      label: 'Accuracy',
      guidance: 'Say how mistakes are noticed, and how a correction reaches every copy.',
      example: 'Customers edit their own details, which are copied to the help desk every night.',
      legal_source: 'GDPR Art. 5(1)(d)',
      topic: 'accuracy',
      keywords: ['accurate', 'up to date'],
    },
    {
      questionId: 'deletion_method',
      type: 'text',
      text: 'How is data deleted when its time is up?',
      label: 'Deletion',
      guidance: 'Say whether it is automatic, who checks it, and what happens to backups and exports.',
      example: 'A nightly rule deletes expired tickets. Backups are overwritten after 35 days.',
      legal_source: 'GDPR Arts. 5(1)(e) and 25(2)',
      topic: 'deletion_method',
      keywords: ['disposal', 'destroyed', 'deleted'],
    },
    {
      questionId: 'proportionality',
      type: 'text',
      text: 'Why is the benefit worth the intrusion?',
      label: 'Proportionality',
      guidance:
        'Set what is gained, and by whom, against what the people concerned give up. Consider whether they would expect it.',
      example:
        'Customers write in order to be helped and expect a record to be kept. They gain faster answers, and give no more data than before.',
      legal_source: 'GDPR Art. 35(7)(b)',
    },
  ],
};

export const rights: Section = {
  id: 'rights',
  title: 'People’s rights',
  introduction: 'People must know about the processing and be able to do something about it.',
  legal_source: 'GDPR Arts. 12 to 22',
  questions: [
    transparency,
    {
      questionId: 'rights_handling',
      type: 'text',
      text: 'How can people see, correct, take away or erase their data, or object?',
      label: 'Handling of requests',
      guidance:
        'Say where requests arrive, who answers, and how the data is found in every system. You normally have one month. Name any right that the system cannot yet support.',
      example:
        'Requests go to the privacy mailbox. The support lead can export, restrict or erase a customer’s tickets in a day.',
      legal_source: 'GDPR Arts. 12(3) and 15 to 21',
      topic: 'rights_handling',
      keywords: ['your rights', 'access request', 'erasure'],
    },
    {
      questionId: 'automated_decisions',
      type: 'single_choice',
      text: 'Does a system make significant decisions about people?',
      label: 'Automated decisions',
      guidance:
        'A decision is significant if it affects someone’s job, money, rights or access to a service. A person who only confirms the system’s result is not deciding.',
      example: 'Rejecting applicants below a score is significant. Sorting enquiries into queues is not.',
      legal_source: 'GDPR Art. 22',
      options: options({
        no: 'No',
        assisted: 'It advises, and a person really decides',
        solely: {
          label: 'Yes, with no real human involvement',
          notice: warning(
            'The EU GDPR allows this only if a contract needs it, a law authorises it or the person explicitly consents. The UK has its own rules, in Articles 22A to 22D.',
          ),
        },
      }),
      return_variable: 'automated_decisions',
    },
    {
      questionId: 'human_review',
      type: 'text',
      when: is('automated_decisions', 'assisted', 'solely'),
      text: 'How does the system reach its result, and how can someone challenge it?',
      label: 'Logic and human review',
      guidance:
        'Give the main factors, and say who can overrule the result. For a fully automated decision, also say what allows it.',
      example:
        'The score rests on payment history. A refusal states the reasons, and an underwriter reviews it on request.',
      legal_source: 'GDPR Arts. 13(2)(f) and 22(3)',
      keywords: ['automated', 'human review'],
    },
  ],
};

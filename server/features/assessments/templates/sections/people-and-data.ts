import type { Question, Step } from '#contract/questionnaire';
import { DATA_CATEGORIES, PEOPLE, SPECIAL_CATEGORIES } from '../library/data';
import { hasAny, is, options, YES_NO } from '../shorthand';

export const dataSubjects: Question = {
  questionId: 'data_subjects',
  type: 'multiple_choice',
  text: 'Whose data is used?',
  label: 'People concerned',
  guidance: 'Include people who appear in the data only in passing, such as the staff who use the system.',
  example: 'A help desk holds data on customers, and also on the employees who answer them.',
  legal_source: 'GDPR Arts. 4(1) and 30(1)(c)',
  options: PEOPLE,
  other: true,
  topic: 'data_subjects',
  keywords: ['categories of data subjects', 'data subjects', 'individuals'],
};

export const scale: Question = {
  questionId: 'scale',
  type: 'text',
  text: 'How many people are concerned, where are they, and how often is data collected?',
  label: 'Scale',
  guidance: 'An estimate will do. Say so if you expect it to grow.',
  example: 'About 40,000 customers in Ireland and France, with some 300 new enquiries a day.',
  legal_source: 'GDPR Recital 91',
  topic: 'scale',
  keywords: ['volume', 'number of', 'frequency', 'continuous'],
};

export const dataCategories: Question = {
  questionId: 'data_categories',
  type: 'list',
  item_name: 'kind of data',
  text: 'Which kinds of personal data are used?',
  label: 'Kinds of data',
  guidance:
    'Personal data is anything that can be linked to a person, even through a code or a device. Include what the system creates, such as logs and scores.',
  example: 'Names and contact details; messages and correspondence; usage logs.',
  legal_source: 'GDPR Arts. 4(1) and 30(1)(c)',
  picks: DATA_CATEGORIES,
  topic: 'data_categories',
  keywords: ['categories of personal data', 'types of personal data'],
  return_variable: 'data_categories',
};

export const specialCategories: Question = {
  questionId: 'special_categories',
  type: 'multiple_choice',
  text: 'Does the data include or reveal any of these?',
  label: 'Special categories',
  guidance:
    'These special categories have extra protection. They count even if they are only inferred, or if people volunteer them in free text.',
  example: 'A request for step-free delivery can reveal health data.',
  legal_source: 'GDPR Art. 9(1)',
  options: SPECIAL_CATEGORIES,
  topic: 'special_categories',
  keywords: ['special categories', 'sensitive data'],
  return_variable: 'special_categories',
};

export const sensitiveData: Step[] = [
  specialCategories,
  {
    questionId: 'special_condition',
    type: 'multiple_choice',
    when: hasAny('special_categories'),
    text: 'Which condition allows you to use the special-category data?',
    label: 'Article 9 condition',
    guidance:
      'Its use is forbidden unless a condition applies, and you need a lawful basis as well. Several conditions also depend on national law. Legitimate interests is not among them.',
    example: 'Sick notes kept to pay statutory sick pay fall under employment law.',
    legal_source: 'GDPR Art. 9(2)',
    topic: 'special_condition',
    options: options({
      consent: 'Explicit consent (Art. 9(2)(a))',
      employment: 'Employment or social security law (Art. 9(2)(b))',
      vital: 'Vital interests of someone unable to consent (Art. 9(2)(c))',
      non_profit: 'A non-profit body’s work with its members (Art. 9(2)(d))',
      made_public: 'Data clearly made public by the person (Art. 9(2)(e))',
      legal_claims: 'Legal claims (Art. 9(2)(f))',
      public_interest: 'Substantial public interest (Art. 9(2)(g))',
      care: 'Health or social care (Art. 9(2)(h))',
      public_health: 'Public health (Art. 9(2)(i))',
      research: 'Archiving, research or statistics (Art. 9(2)(j))',
    }),
  },
  {
    questionId: 'offence_data',
    type: 'single_choice',
    text: 'Is any of the data about criminal convictions or offences?',
    label: 'Criminal-offence data',
    guidance: 'Allegations, investigations and background checks count too.',
    example: 'A list of suspected shoplifters.',
    legal_source: 'GDPR Art. 10',
    topic: 'offence_data',
    options: YES_NO,
    return_variable: 'offence_data',
  },
  {
    questionId: 'offence_authority',
    type: 'text',
    when: is('offence_data', 'yes'),
    text: 'Which law allows you to use the data about offences?',
    label: 'Authority for offence data',
    guidance:
      'Unless an official authority controls the processing, a law must specifically allow it. Name the provision.',
    example: 'The section of the national act that requires checks on people who work with children.',
    legal_source: 'GDPR Art. 10',
    topic: 'offence_authority',
  },
  {
    questionId: 'vulnerable_people',
    type: 'multiple_choice',
    text: 'Are any of the people in a weak position?',
    label: 'Vulnerable people',
    guidance: 'People are vulnerable if they cannot easily understand the processing, or cannot freely refuse it.',
    example: 'An app for adults that teenagers are known to use concerns children.',
    legal_source: 'GDPR Recitals 38 and 75',
    topic: 'vulnerable_people',
    options: options({
      children: 'Children',
      employees: 'Employees',
      patients: 'People who are ill or disabled',
      elderly: 'Older people who depend on others',
      hardship: 'People in financial hardship',
    }),
    other: true,
    return_variable: 'vulnerable_people',
  },
  {
    questionId: 'child_protection',
    type: 'text',
    when: is('vulnerable_people', 'children'),
    text: 'How are children protected?',
    label: 'Protection of children',
    guidance:
      'Say how you know their age, how you explain things to them, and what is switched off for them. An online service that relies on consent needs a parent’s below an age between 13 and 16, depending on the country.',
    example: 'We ask for a date of birth. Accounts of under-18s are private, and are never profiled.',
    legal_source: 'GDPR Arts. 8 and 12(1); Recital 38',
    topic: 'child_protection',
    keywords: ['children', 'minors', 'parental'],
  },
];

export const purposes: Question = {
  questionId: 'purposes',
  type: 'list',
  item_name: 'purpose',
  text: 'What are the purposes?',
  label: 'Purposes',
  guidance:
    'List each purpose separately, since each needs its own justification. Be specific: “improving our services” tells people nothing.',
  example: 'Answering customers’ enquiries; checking the quality of the answers.',
  legal_source: 'GDPR Art. 5(1)(b)',
  topic: 'purposes',
  keywords: ['purpose of the processing', 'purposes'],
  return_variable: 'purposes',
};

export const dataSources: Question = {
  questionId: 'data_sources',
  type: 'multiple_choice',
  text: 'Where does the data come from?',
  label: 'Sources of the data',
  guidance: 'If it does not come from the people themselves, you must normally tell them within a month.',
  example: 'Customers write to us, and we add their orders from our own records.',
  legal_source: 'GDPR Arts. 13 and 14',
  options: options({
    people: 'The people themselves',
    observed: 'Observation of what they do',
    records: 'Our existing records',
    inferred: 'Inferences from other data',
    third_parties: 'Other organisations',
    public: 'Public sources',
  }),
  other: true,
  topic: 'data_sources',
};

export const retention: Question = {
  questionId: 'retention',
  type: 'text',
  text: 'How long is the data kept?',
  label: 'Retention',
  guidance: 'Give a period and the event that starts it. Remember backups and logs.',
  example: 'Twelve months after the last contact, and 35 days more in backups.',
  legal_source: 'GDPR Art. 5(1)(e)',
  topic: 'retention',
  keywords: ['retention', 'retained', 'kept for', 'deleted after'],
};

export const dataFlow: Question = {
  questionId: 'data_flow',
  type: 'text',
  text: 'What happens to the data, from collection to deletion?',
  label: 'How the data is handled',
  guidance:
    'Follow one person’s record through each step: how it arrives, where it is stored, what is done with it and how it leaves.',
  example:
    'A web form creates a ticket. An agent reads it beside the order history and replies. Closed tickets are deleted by a nightly job.',
  legal_source: 'GDPR Art. 35(7)(a)',
  topic: 'data_flow',
  keywords: ['nature of the processing', 'data flow', 'processing operations'],
};

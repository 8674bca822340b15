import type { Section, Step } from '#contract/questionnaire';
import { CERTIFICATIONS } from '../library/data';
import { is, options, warning, YES_PARTLY_NO } from '../shorthand';
import { review } from './decision';
import {
  dataCategories,
  dataFlow,
  dataSubjects,
  purposes,
  retention,
  scale,
  specialCategories,
} from './people-and-data';
import { SUBPROCESSOR_APPROVAL } from './vendors';

export const service: Section = {
  id: 'service',
  title: 'The service',
  introduction:
    'Your customers carry out the DPIA, and you must help them. Describe the service as a typical customer uses it.',
  legal_source: 'GDPR Arts. 28(3)(f) and 35(7)(a)',
  questions: [
    {
      questionId: 'customers',
      type: 'text',
      text: 'Which customers is this written for?',
      label: 'Customers',
      guidance:
        'Name one customer, or describe the kind of organisation and the edition of the service that it covers.',
      example: 'Employers in the EU that use the hosted edition.',
      legal_source: 'GDPR Art. 28(3)(f)',
    },
    { ...purposes, text: 'For which purposes do customers use the service?' },
    dataFlow,
    {
      questionId: 'instructions',
      type: 'text',
      text: 'How do customers give you instructions?',
      label: 'Instructions',
      guidance:
        'You may act only on documented instructions. Say where they are recorded, and what you do if one seems unlawful.',
      example:
        'In our data processing agreement and through the settings. We pause and write to the customer if an instruction seems unlawful.',
      legal_source: 'GDPR Arts. 28(3)(a) and 29',
      topic: 'own_instructions',
      keywords: ['documented instructions'],
    },
    {
      questionId: 'own_purposes',
      type: 'single_choice',
      text: 'Do you use customers’ data for any purpose of your own?',
      label: 'Use for own purposes',
      guidance:
        'Product analytics, benchmarks and the training of models count, as does making data anonymous for such uses.',
      example: 'Training one model on all customers’ records is a purpose of your own.',
      legal_source: 'GDPR Art. 28(10)',
      options: options({
        no: 'No',
        yes: {
          label: 'Yes',
          notice: warning(
            'For that use you are a controller. It needs your customers’ agreement, a lawful basis and an assessment of its own.',
            'dpia_controller_internal',
          ),
        },
      }),
      return_variable: 'own_purposes',
    },
    {
      questionId: 'own_uses',
      type: 'text',
      when: is('own_purposes', 'yes'),
      text: 'What are those uses, and where are they assessed?',
      label: 'Own uses',
      guidance: 'Say which data is used, which term of the contract allows it, and whether customers can refuse.',
      example:
        'We count the use of features under clause 9, and customers can turn this off. It has its own assessment.',
      legal_source: 'GDPR Arts. 6(1) and 28(10)',
    },
  ],
};

export const customerData: Section = {
  id: 'description',
  title: 'The data',
  introduction: 'Describe what the service is designed to hold, and what customers are likely to put into it.',
  legal_source: 'GDPR Art. 28(3)',
  questions: [
    dataSubjects,
    scale,
    dataCategories,
    specialCategories,
    {
      questionId: 'own_locations',
      type: 'country',
      many: true,
      text: 'In which countries do you store or access the data?',
      label: 'Locations',
      guidance: 'Include backups, and the places where your support and engineering staff work.',
      example: 'Ireland for hosting, and Poland for support.',
      legal_source: 'GDPR Art. 30(2)(c)',
      topic: 'own_locations',
      keywords: ['data centre', 'hosted in'],
    },
    retention,
  ],
};

export const subProcessors: Section = {
  id: 'supply_chain',
  title: 'Sub-processors',
  introduction: 'You are fully liable to your customers for the companies to which you pass their data.',
  legal_source: 'GDPR Art. 28(2) and (4)',
  questions: [
    {
      questionId: 'subprocessor_approval',
      type: 'single_choice',
      text: 'How do customers authorise a new sub-processor?',
      label: 'New sub-processors',
      guidance:
        'Answer from your contract with them. Under a general authorisation, you must announce each change in time for them to object.',
      example: '30 days’ notice by email, with a right to object, is a general authorisation.',
      legal_source: 'GDPR Art. 28(2)',
      options: SUBPROCESSOR_APPROVAL,
      topic: 'own_subprocessor_approval',
    },
    {
      questionId: 'subprocessors',
      type: 'list',
      item_name: 'sub-processor',
      text: 'Which sub-processors do you use?',
      label: 'Sub-processors',
      guidance:
        'Give the legal name of each company that stores or can see customers’ data, including those in your own group.',
      example: 'Your hosting provider, and the service that sends your emails.',
      legal_source: 'GDPR Art. 28(2)',
      topic: 'own_subprocessors',
      return_variable: 'subprocessors',
    },
    {
      questionId: 'each_subprocessor',
      type: 'object_loop',
      text: 'Each sub-processor',
      list_to_loop: 'subprocessors',
      item_variable: 'subprocessor',
      questions: [
        {
          questionId: 'subprocessor_task',
          type: 'text',
          text: 'What does {subprocessor} do, and with which data?',
          label: 'Task',
          guidance: 'Say so if it receives only part of the data, or only for an optional feature.',
          example: 'It sends reminders, and receives only names and email addresses.',
          legal_source: 'GDPR Art. 28(4)',
        },
        {
          questionId: 'subprocessor_locations',
          type: 'country',
          many: true,
          text: 'Where does {subprocessor} store or access the data?',
          label: 'Locations',
          guidance: 'Include the countries from which its staff have remote access.',
          example: 'Germany and the United States.',
          legal_source: 'GDPR Art. 30(2)(c)',
        },
        {
          questionId: 'subprocessor_terms',
          type: 'single_choice',
          text: 'Is {subprocessor} bound by the same duties as you are?',
          label: 'Bound by the same duties',
          guidance: 'Your contract with it must pass on the data protection duties that you owe to customers.',
          example: 'Choose “Partly” if you promise audits to customers but cannot audit this company.',
          legal_source: 'GDPR Art. 28(4)',
          options: YES_PARTLY_NO,
        },
      ],
    },
  ],
};

export const assurance: Step[] = [
  {
    questionId: 'customer_separation',
    type: 'text',
    text: 'How is one customer’s data kept apart from another’s?',
    label: 'Separation of customers',
    guidance: 'Cover test systems and support tools as well as the live service.',
    example: 'Each customer has its own database and key. Tests use invented data.',
    legal_source: 'GDPR Art. 32(1)(b)',
    topic: 'own_separation',
    keywords: ['separation', 'segregation', 'tenant'],
  },
  {
    questionId: 'own_certifications',
    type: 'multiple_choice',
    text: 'Which certificates or audit reports do you hold?',
    label: 'Independent assurance',
    guidance: 'Tick only those that are current and that cover this service.',
    example: 'A SOC 2 report for the last twelve months.',
    legal_source: 'GDPR Arts. 28(1) and 32(1)(d)',
    options: CERTIFICATIONS,
    other: true,
    topic: 'own_certifications',
  },
];

export const assistance: Section = {
  id: 'assistance',
  title: 'Help for customers',
  introduction:
    'Customers depend on you to meet their own duties. Promise here only what your contract and your product deliver.',
  legal_source: 'GDPR Art. 28(3)(e) to (h)',
  questions: [
    {
      questionId: 'rights_support',
      type: 'text',
      text: 'How do you help customers to answer people’s requests?',
      label: 'People’s requests',
      guidance:
        'Say what they can find, export, correct, restrict and erase by themselves, and what you do with a request that comes to you.',
      example: 'Administrators can export or erase a person’s record. We forward requests within two working days.',
      legal_source: 'GDPR Art. 28(3)(e)',
      topic: 'own_rights_help',
      keywords: ['data subject request'],
    },
    {
      questionId: 'breach_support',
      type: 'text',
      text: 'How and when do you tell customers of a breach?',
      label: 'Breaches',
      guidance:
        'You must report every personal data breach to them without undue delay. The 72 hours are their limit, and not an allowance for you.',
      example: 'We email the named contact at once, and within 24 hours at most, then send updates daily.',
      legal_source: 'GDPR Art. 33(2)',
      topic: 'own_breach_notice',
      keywords: ['breach', 'undue delay'],
    },
    {
      questionId: 'exit_support',
      type: 'text',
      text: 'What happens to the data when a customer leaves?',
      label: 'End of the contract',
      guidance:
        'The customer chooses between return and deletion. Give the format, the deadlines and what happens to backups.',
      example: 'They can export CSV files for 30 days. We then delete the data, and confirm it in writing.',
      legal_source: 'GDPR Art. 28(3)(g)',
      topic: 'own_deletion',
      keywords: ['delete or return', 'termination'],
    },
    {
      questionId: 'audit_support',
      type: 'text',
      text: 'How can customers check what you do?',
      label: 'Audits',
      guidance: 'You must give them evidence of compliance, and allow audits and inspections.',
      example: 'We share our audit report every year, and allow an inspection on 30 days’ notice.',
      legal_source: 'GDPR Art. 28(3)(h)',
      topic: 'own_audit',
      keywords: ['audit', 'inspection'],
    },
  ],
};

export const handover: Section = {
  id: 'handover',
  title: 'What customers must do',
  introduction:
    'The lawful basis, the final judgement of risk and any consultation of the authority are for each customer.',
  legal_source: 'GDPR Arts. 24, 35(1) and 36',
  needs: ['risks'],
  questions: [
    {
      questionId: 'customer_duties',
      type: 'list',
      item_name: 'responsibility',
      text: 'What must customers do to use the service safely?',
      label: 'Customers’ responsibilities',
      guidance: 'List everything that your ratings take for granted but that only the customer can do.',
      example: 'Set retention periods; remove the accounts of people who leave.',
      legal_source: 'GDPR Arts. 24(1) and 28(3)',
      picks: options({
        basis: 'Establish a lawful basis for each purpose',
        inform: 'Tell people how their data is used',
        retention: 'Set retention periods in the service',
        accounts: 'Manage their users’ accounts and permissions',
        mfa: 'Turn on multi-factor authentication',
        sensitive: 'Keep special-category data out of free-text fields',
        contact: 'Keep their contact for breach notices up to date',
      }),
    },
    {
      questionId: 'privacy_contact',
      type: 'text',
      short: true,
      text: 'Whom can customers ask for more?',
      label: 'Contact',
      guidance: 'Give your data protection officer or privacy team, with an address that is read.',
      example: 'Privacy team, privacy@example.com',
      legal_source: 'GDPR Arts. 28(3)(f) and 30(2)(a)',
      topic: 'dpo_contact',
    },
    ...review,
  ],
};

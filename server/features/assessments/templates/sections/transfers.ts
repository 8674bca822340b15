import type { Question, Section } from '#contract/questionnaire';
import { advice, is, options, warning } from '../shorthand';

export const transferBasis: Question = {
  questionId: 'transfer_basis',
  type: 'single_choice',
  text: 'What allows this transfer: {transfer}?',
  label: 'Ground for the transfer',
  guidance:
    'Check the current adequacy list, and that it covers this recipient: some decisions cover only certain sectors. The EU’s and the UK’s lists differ, so if either law needs safeguards, choose safeguards.',
  example:
    'Switzerland has an adequacy decision. A company in India needs safeguards, such as standard contractual clauses.',
  legal_source: 'GDPR Arts. 44 to 46 and 49',
  options: options({
    adequacy: { label: 'An adequacy decision (Art. 45)', hint: 'In the UK, adequacy regulations.' },
    dpf: {
      label: 'The recipient’s Data Privacy Framework certification (Art. 45)',
      hint: 'For certified organisations in the United States only.',
      notice: advice(
        'Check that the certification is current and covers this data. Employee data and data from the UK each need their own cover. The framework has been challenged in court, so agree a fallback.',
      ),
    },
    safeguards: {
      label: 'Appropriate safeguards (Art. 46)',
      hint: 'Standard contractual clauses, binding corporate rules and the like.',
    },
    derogation: { label: 'A derogation (Art. 49)', hint: 'For exceptional cases, and not for a regular flow of data.' },
    none: {
      label: 'No valid ground',
      hint: 'Privacy Shield, Safe Harbor and the EU’s clauses from before 2021 no longer count.',
      notice: warning('The transfer is unlawful until it has a valid ground.'),
    },
  }),
  topic: 'transfer_basis',
  keywords: ['adequacy', 'standard contractual clauses', 'Data Privacy Framework'],
  return_variable: 'transfer_basis',
};

export const transferTools: Question = {
  questionId: 'transfer_tools',
  type: 'multiple_choice',
  when: is('transfer_basis', 'safeguards'),
  text: 'Which safeguards cover this transfer: {transfer}?',
  label: 'Safeguards',
  guidance:
    'The EU’s standard contractual clauses (SCCs) do not cover data from the UK unless the UK Addendum is added.',
  example: 'Module 2 with the UK Addendum, for a vendor that serves your Irish and British offices.',
  legal_source: 'GDPR Art. 46(2); Commission Decision (EU) 2021/914',
  options: options({
    scc_module_1: { label: 'EU SCCs, module 1', hint: 'Controller to controller.' },
    scc_module_2: { label: 'EU SCCs, module 2', hint: 'Controller to processor.' },
    scc_module_3: { label: 'EU SCCs, module 3', hint: 'Processor to processor.' },
    scc_module_4: { label: 'EU SCCs, module 4', hint: 'Processor to controller.' },
    uk_addendum: 'UK Addendum',
    uk_idta: 'UK International Data Transfer Agreement',
    bcr: 'Binding corporate rules',
    code: 'An approved code of conduct or certification',
    authorised: 'Clauses authorised by the supervisory authority',
  }),
  topic: 'transfer_tools',
  keywords: ['standard contractual clauses', 'module', 'addendum'],
};

export const derogation: Question = {
  questionId: 'transfer_derogation',
  type: 'text',
  when: is('transfer_basis', 'derogation'),
  text: 'Which derogation covers this transfer, and why: {transfer}?',
  label: 'Derogation',
  guidance:
    'The main ones are explicit consent after a warning of the risks, a contract with the person, and legal claims. They are read narrowly, so show that the transfer is an exception.',
  example: 'Art. 49(1)(e): one employee’s file goes once to our lawyers abroad, for a pending claim.',
  legal_source: 'GDPR Art. 49(1); EDPB Guidelines 2/2018',
};

export const transfers: Section = {
  id: 'transfers',
  title: 'International transfers',
  introduction: 'Data that goes to an organisation abroad must take its protection with it.',
  legal_source: 'GDPR Arts. 44 to 49',
  questions: [
    {
      questionId: 'destinations',
      type: 'country',
      many: true,
      text: 'To which countries is the data transferred?',
      label: 'Destinations',
      guidance:
        'Under the EU GDPR, list countries outside the EEA (the EU, Iceland, Liechtenstein and Norway). Under the UK GDPR, list those outside the UK. Remote access by another organisation counts.',
      example: 'The United States, if a vendor’s support team there can open records stored in Germany.',
      legal_source: 'GDPR Art. 44; EDPB Guidelines 05/2021',
      topic: 'destinations',
      keywords: ['transfer', 'third country', 'outside the EEA'],
      return_variable: 'destinations',
    },
    {
      questionId: 'each_destination',
      type: 'object_loop',
      text: 'Each country',
      list_to_loop: 'destinations',
      item_variable: 'transfer',
      questions: [
        {
          questionId: 'transfer_recipient',
          type: 'text',
          text: 'Who receives which data in this country: {transfer}?',
          label: 'Recipient and data',
          guidance: 'Name the legal entity, and say whether it stores the data or only sees it.',
          example: 'The vendor’s parent company, whose engineers can view tickets during a support case.',
          legal_source: 'GDPR Art. 30(1)(e)',
          topic: 'transfer_recipient',
        },
        transferBasis,
        transferTools,
        {
          questionId: 'transfer_assessed',
          type: 'single_choice',
          when: is('transfer_basis', 'safeguards'),
          text: 'Has the risk of this transfer been assessed: {transfer}?',
          label: 'Transfer risk assessment',
          guidance:
            'A contract cannot bind a foreign government, so you must check that local law lets the recipient keep its promises.',
          example: 'A transfer risk assessment that found the clauses effective once the data is encrypted.',
          legal_source: 'GDPR Art. 46(1); CJEU, Schrems II (C-311/18)',
          options: options({
            passed: 'Assessed, and the data stays protected',
            failed: {
              label: 'Assessed, and the data is not protected enough',
              notice: warning('The transfer must not start or continue.'),
            },
            pending: {
              label: 'Not yet assessed',
              notice: warning('Assess it before any data is sent.', 'tra_assessment'),
            },
          }),
        },
        derogation,
      ],
    },
  ],
};

import type { Question, Section, Step } from '#contract/questionnaire';
import { CERTIFICATIONS, SECURITY_MEASURES } from '../library/data';
import { is, options, warning, YES_PARTLY_NO } from '../shorthand';

export const SUBPROCESSOR_APPROVAL = options({
  general: 'General authorisation, with notice and a chance to object',
  specific: 'Specific approval of each one beforehand',
  forbidden: 'No sub-processors are allowed',
  unstated: {
    label: 'The contract does not say',
    notice: warning('A processor may not engage another without the controller’s written authorisation.'),
  },
});

const service: Step[] = [
  {
    questionId: 'vendor_service',
    type: 'text',
    text: 'What does {processor} do with the data?',
    label: 'Service',
    guidance: 'Describe its task, and say so if it receives only part of the data.',
    example: 'It hosts the help desk, and its engineers can open tickets when we ask for support.',
    legal_source: 'GDPR Art. 28(3)',
    topic: 'vendor_service',
    keywords: ['subject matter', 'nature and purpose', 'provide the services'],
  },
  {
    questionId: 'vendor_locations',
    type: 'country',
    many: true,
    text: 'In which countries does {processor} store or access the data?',
    label: 'Locations',
    guidance: 'Include backups, support teams and its sub-processors.',
    example: 'Germany for hosting, and the United States for support.',
    legal_source: 'GDPR Arts. 28(3)(a) and 44',
    topic: 'vendor_locations',
    keywords: ['data centre', 'data center', 'hosted in', 'located in', 'stored in'],
  },
  {
    questionId: 'vendor_own_purposes',
    type: 'single_choice',
    text: 'Does {processor} use the data for purposes of its own?',
    label: 'Use for its own purposes',
    guidance:
      'Look for terms on product improvement, analytics, benchmarks or the training of models. For such uses the vendor is a controller.',
    example: '“We may use customer content to improve our services” means yes.',
    legal_source: 'GDPR Art. 28(10)',
    options: options({
      no: 'No',
      yes: {
        label: 'Yes',
        notice: warning(
          'You need a lawful basis for giving it the data for that use, and must tell people. Add it to your risks.',
        ),
      },
      unknown: 'Not known',
    }),
    topic: 'vendor_own_purposes',
    keywords: ['own purposes', 'improve', 'independent controller'],
    return_variable: 'vendor_own_purposes',
  },
  {
    questionId: 'vendor_own_uses',
    type: 'text',
    when: is('vendor_own_purposes', 'yes'),
    text: 'What does {processor} use the data for, and can you prevent it?',
    label: 'Its own uses',
    guidance: 'Say which data is used, whether it is made anonymous first, and whether you have opted out.',
    example: 'It analyses agents’ usage logs to develop its product. We have opted out for the content of tickets.',
    legal_source: 'GDPR Arts. 6(4) and 28(10)',
    topic: 'vendor_own_uses',
    keywords: ['own purposes', 'improve', 'legitimate business'],
  },
];

const contract: Step[] = [
  {
    questionId: 'vendor_contract',
    type: 'single_choice',
    text: 'Is there a data processing agreement with {processor}?',
    label: 'Data processing agreement',
    guidance:
      'It must be in writing and binding before any data is handed over. It may be part of online terms. If it is still a draft, answer the next questions from the draft.',
    example: 'An addendum that the order form refers to is in force.',
    legal_source: 'GDPR Art. 28(3) and (9)',
    options: options({
      signed: 'In force',
      draft: 'Drafted, but not yet in force',
      none: { label: 'None', notice: warning('Do not give this vendor personal data until there is one.') },
    }),
    next: { none: 'vendor_guarantees' },
    topic: 'vendor_contract',
  },
  {
    questionId: 'vendor_instructions',
    type: 'single_choice',
    text: 'Must {processor} act only on your documented instructions?',
    label: 'Acts only on instructions',
    guidance:
      'The only exception allowed is a law that binds the vendor. It must also tell you if it thinks an instruction unlawful.',
    example: 'Choose “Partly” if it follows instructions but need not warn you of an unlawful one.',
    legal_source: 'GDPR Arts. 28(3)(a) and 29',
    options: YES_PARTLY_NO,
    topic: 'vendor_instructions',
    keywords: ['documented instructions'],
  },
  {
    questionId: 'vendor_confidentiality',
    type: 'single_choice',
    text: 'Are the staff of {processor} bound to confidentiality?',
    label: 'Staff bound to confidentiality',
    guidance: 'The duty must bind the people who handle the data, by contract or by law, and not just the company.',
    example: 'Choose “Yes” if everyone with access signs a confidentiality undertaking.',
    legal_source: 'GDPR Art. 28(3)(b)',
    options: YES_PARTLY_NO,
    topic: 'vendor_confidentiality',
    keywords: ['confidentiality'],
  },
  {
    questionId: 'vendor_subprocessor_approval',
    type: 'single_choice',
    text: 'How may {processor} take on a new sub-processor?',
    label: 'New sub-processors',
    guidance:
      'A sub-processor is a company to which the vendor passes some of the work. The law sets no notice period, so the contract should.',
    example: '30 days’ notice with a right to object is a general authorisation.',
    legal_source: 'GDPR Art. 28(2) and (4)',
    options: SUBPROCESSOR_APPROVAL,
    topic: 'vendor_subprocessor_approval',
    keywords: ['new sub-processor', 'object'],
  },
  {
    questionId: 'vendor_flow_down',
    type: 'single_choice',
    text: 'Must {processor} bind its sub-processors to the same duties?',
    label: 'Passes its duties on to sub-processors',
    guidance: 'It must do so by contract, and stay fully liable to you for them. Answer “Yes” if it may not use any.',
    example: 'Choose “Partly” if it passes the duties on but disclaims liability.',
    legal_source: 'GDPR Art. 28(3)(d) and (4)',
    options: YES_PARTLY_NO,
    topic: 'vendor_flow_down',
    keywords: ['same obligations', 'liable', 'sub-processor'],
  },
  {
    questionId: 'vendor_assistance',
    type: 'single_choice',
    text: 'Must {processor} help you to answer people’s requests?',
    label: 'Helps with people’s requests',
    guidance:
      'It should pass on requests that it receives, and give you the means to find, export, correct and erase data.',
    example: 'Choose “Partly” if it only forwards requests.',
    legal_source: 'GDPR Art. 28(3)(e)',
    options: YES_PARTLY_NO,
    topic: 'vendor_rights_help',
    keywords: ['data subject request', 'assist'],
  },
  {
    questionId: 'vendor_dpia_help',
    type: 'single_choice',
    text: 'Must {processor} help you with impact assessments?',
    label: 'Helps with impact assessments',
    guidance:
      'It must give you the facts that a DPIA needs, and help if you have to consult the supervisory authority.',
    example: 'Choose “Partly” if the contract mentions assessments but not consulting the authority.',
    legal_source: 'GDPR Art. 28(3)(f)',
    options: YES_PARTLY_NO,
    topic: 'vendor_dpia_help',
    keywords: ['impact assessment', 'prior consultation'],
  },
  {
    questionId: 'vendor_breach_notice',
    type: 'text',
    text: 'How quickly must {processor} tell you of a breach?',
    label: 'Notice of a breach',
    guidance:
      'The law says “without undue delay”. A fixed limit helps, because you may have to report to the authority within 72 hours of being told.',
    example: 'Without undue delay, and within 48 hours of becoming aware.',
    legal_source: 'GDPR Arts. 28(3)(f) and 33(2)',
    topic: 'vendor_breach_notice',
    keywords: ['personal data breach', 'security incident', 'undue delay'],
  },
  {
    questionId: 'vendor_deletion',
    type: 'text',
    text: 'What does {processor} do with the data when the contract ends?',
    label: 'At the end of the contract',
    guidance: 'You must be able to choose between return and deletion. Note the deadline, and what happens to backups.',
    example: 'We have 30 days to export it. It is then deleted, and leaves the backups within 90 days.',
    legal_source: 'GDPR Art. 28(3)(g)',
    topic: 'vendor_deletion',
    keywords: ['delete or return', 'termination', 'deletion'],
  },
  {
    questionId: 'vendor_audit',
    type: 'single_choice',
    text: 'May you audit {processor}?',
    label: 'Allows audits',
    guidance:
      'It must give you the information that shows compliance, and allow audits and inspections by you or your auditor.',
    example: 'Choose “Partly” if you may only read its own audit reports.',
    legal_source: 'GDPR Art. 28(3)(h)',
    options: YES_PARTLY_NO,
    topic: 'vendor_audit',
    keywords: ['audit', 'inspection'],
  },
];

const guarantees: Step[] = [
  {
    questionId: 'vendor_security',
    type: 'multiple_choice',
    text: 'Which security measures does {processor} have?',
    label: 'Security measures',
    guidance: 'Tick only what its contract or its security documents state.',
    example: 'The annex on technical and organisational measures usually lists them.',
    legal_source: 'GDPR Arts. 28(3)(c) and 32',
    options: SECURITY_MEASURES,
    other: true,
    topic: 'vendor_security',
    keywords: ['technical and organisational measures', 'encryption'],
  },
  {
    questionId: 'vendor_certifications',
    type: 'multiple_choice',
    text: 'Which certificates or audit reports does {processor} hold?',
    label: 'Independent assurance',
    guidance:
      'Check that each is current and covers the service that you buy. Its hosting provider’s certificate is not its own.',
    example: 'An ISO/IEC 27001 certificate whose scope names the product.',
    legal_source: 'GDPR Art. 28(1); Recital 81',
    options: CERTIFICATIONS,
    other: true,
    topic: 'vendor_certifications',
    keywords: ['ISO 27001', 'SOC 2', 'certified'],
  },
  {
    questionId: 'vendor_subprocessors',
    type: 'text',
    text: 'Which sub-processors does {processor} use?',
    label: 'Sub-processors',
    guidance: 'Give each one’s name, task and country, or say where the list is and when you read it.',
    example: 'A hosting company in Germany, and an email service in the United States.',
    legal_source: 'GDPR Art. 28(2) and (4)',
    topic: 'vendor_subprocessors',
    keywords: ['list of sub-processors', 'sub-processors', 'subprocessors'],
  },
  {
    questionId: 'vendor_verdict',
    type: 'text',
    text: 'Does {processor} give sufficient guarantees, and what must still be put right?',
    label: 'Assessment of the vendor',
    guidance:
      'You may use only a vendor that you have good reason to trust. Say what you checked, and how each gap above will be closed.',
    example: 'Yes. We read its audit report in May. It has agreed to add a right of inspection before we go live.',
    legal_source: 'GDPR Art. 28(1)',
  },
];

export const flowsBetweenVendors: Question = {
  questionId: 'vendor_flows',
  type: 'text',
  text: 'Which data passes between the vendors, and how?',
  label: 'Flows between vendors',
  guidance:
    'Each link is a place where data can leak or outlive its deletion. Say who coordinates when a request or a breach involves several vendors.',
  example:
    'The telephone provider sends recordings to the help desk over an encrypted link, and deletes its copy after a week.',
  legal_source: 'GDPR Arts. 28(3)(a) and 35(7)(a)',
  keywords: ['integration', 'data flow'],
};

export function vendors(title: string, ...closing: Step[]): Section {
  return {
    id: 'vendors',
    title,
    introduction:
      'You remain responsible for what a vendor does with the data. Have its contract and security documents to hand.',
    legal_source: 'GDPR Art. 28',
    questions: [
      {
        questionId: 'each_processor',
        type: 'object_loop',
        text: 'Each vendor',
        list_to_loop: 'processors',
        item_variable: 'processor',
        questions: [
          { questionId: 'vendor_work', type: 'group', text: 'The service', questions: service },
          { questionId: 'vendor_terms', type: 'group', text: 'The contract', questions: contract },
          { questionId: 'vendor_guarantees', type: 'group', text: 'Security and guarantees', questions: guarantees },
        ],
      },
      ...closing,
    ],
  };
}

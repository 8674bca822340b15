import type { Question, Section, Step } from '#contract/questionnaire';
import { advice, is, options, warning } from '../shorthand';

const opening: Step[] = [
  {
    questionId: 'activity_name',
    type: 'text',
    short: true,
    text: 'What do you call this activity?',
    label: 'Activity',
    guidance:
      'Use the name that colleagues know it by. One assessment may cover several similar operations with similar risks.',
    example: 'Customer support desk',
    legal_source: 'GDPR Art. 5(2)',
    topic: 'activity_name',
    return_variable: 'activity_name',
  },
  {
    questionId: 'activity_summary',
    type: 'text',
    text: 'In a few sentences, what will happen, and why?',
    label: 'Outline',
    guidance:
      'Write for someone who has never heard of the project. This opens the report, and the details come later.',
    example:
      'We are moving customer enquiries from a shared mailbox to a hosted help desk, so that none is lost and answers come sooner.',
    legal_source: 'GDPR Arts. 5(2) and 24(1)',
    topic: 'activity_summary',
    keywords: ['project', 'overview', 'objective', 'summary'],
  },
  {
    questionId: 'regime',
    type: 'single_choice',
    text: 'Which law applies?',
    label: 'Applicable law',
    guidance:
      'A law applies if you are established in its territory, or if you offer goods or services to people there or monitor them. Both can apply at once.',
    example: 'A Dublin company that also sells to people in Britain chooses both.',
    legal_source: 'GDPR Art. 3',
    options: options({ eu: 'The EU GDPR', uk: 'The UK GDPR', both: 'Both the EU GDPR and the UK GDPR' }),
    topic: 'regime',
    return_variable: 'regime',
  },
  {
    questionId: 'activity_owner',
    type: 'text',
    short: true,
    text: 'Who is responsible for this activity?',
    label: 'Responsible',
    guidance:
      'Name the person in the business who can change or stop it, with their role. This is not the data protection officer, who advises.',
    example: 'The Head of Customer Service, by name',
    legal_source: 'GDPR Art. 24(1)',
    topic: 'activity_owner',
  },
  {
    questionId: 'start_date',
    type: 'date',
    text: 'When will it start, or when did it?',
    label: 'Start',
    guidance:
      'An assessment belongs before the start. If the activity is already running, give the true date and assess it now.',
    example: 'The first day on which real data is used, even in a pilot.',
    legal_source: 'GDPR Art. 25(1)',
    topic: 'start_date',
  },
];

export const controllerRole: Step[] = [
  {
    questionId: 'own_role',
    type: 'single_choice',
    text: 'Who decides why and how the data is used?',
    label: 'Role',
    guidance:
      'Whoever decides is the controller. A vendor that only follows your instructions does not share that role.',
    example: 'Two companies that design and run one loyalty scheme together are joint controllers.',
    legal_source: 'GDPR Arts. 4(7) and 26',
    options: options({
      controller: 'We decide alone',
      joint: {
        label: 'We decide together with another organisation',
        notice: advice(
          'Joint controllers must agree who meets which duty, and make the essence of that available to people.',
        ),
      },
    }),
    topic: 'own_role',
    return_variable: 'own_role',
  },
  {
    questionId: 'joint_arrangement',
    type: 'text',
    when: is('own_role', 'joint'),
    text: 'Who is the other controller, and how are the duties shared?',
    label: 'Joint controllers',
    guidance:
      'Say who informs people, who answers their requests and who reports breaches, and where this is written down.',
    example:
      'Our partner airline. Under our agreement of March, we give the notice and each of us answers the requests that it receives.',
    legal_source: 'GDPR Art. 26(1)',
    keywords: ['joint controller', 'arrangement'],
  },
];

export const oneVendor: Question = {
  questionId: 'processors',
  type: 'entity',
  text: 'Which vendor will handle the data for you?',
  label: 'Vendor',
  guidance:
    'Choose the company that signs the contract with you. Its own suppliers are sub-processors, and are asked about later.',
  example: 'The company that hosts your help desk.',
  legal_source: 'GDPR Arts. 4(8) and 28(1)',
  topic: 'counterparty',
  return_variable: 'processors',
};

export const severalVendors: Question = {
  ...oneVendor,
  many: true,
  text: 'Which vendors will handle the data for you?',
  label: 'Vendors',
  guidance: 'Choose each company that has its own contract with you. You will be asked the same questions about each.',
  example: 'The help desk’s host, the telephone provider and the translation agency.',
};

export const noVendor: Question = {
  questionId: 'uses_vendor',
  type: 'single_choice',
  text: 'Will any outside company store the data or be able to see it on your behalf?',
  label: 'Use of vendors',
  guidance:
    'Cloud hosting, software as a service and remote support all count, even if the company never looks at the data.',
  example: 'Choose “No” for software that your own staff run on your own servers.',
  legal_source: 'GDPR Arts. 4(8) and 28(1)',
  options: options({
    no: 'No',
    yes: {
      label: 'Yes',
      notice: warning(
        'That company is a processor, and this assessment does not examine it. Use a DPIA with a vendor instead.',
        'dpia_controller_processor',
      ),
    },
  }),
};

/** Every template opens with these questions, followed by those on its parties. */
export function basics(...parties: Step[]): Section {
  return {
    id: 'basics',
    title: 'Basics',
    introduction:
      'Say what is being assessed and who answers for it. Once this section is complete, you can create a draft of the document.',
    questions: [...opening, ...parties],
  };
}

import type { Condition, Loop, Question, Section, Step } from '#contract/questionnaire';
import { is, options, warning, YES_PARTLY_NO } from '../shorthand';
import { review } from './decision';
import { dataCategories, dataSubjects, purposes, scale, specialCategories } from './people-and-data';
import { derogation, transferBasis, transferTools } from './transfers';

function eachTransfer(questionId: string, questions: Step[]): Loop {
  return {
    questionId,
    type: 'object_loop',
    text: 'Each transfer',
    list_to_loop: 'transfers',
    item_variable: 'transfer',
    questions,
  };
}

function onlyIf(when: Condition[], steps: Step[]): Step[] {
  return steps.map((step) => ({ ...step, when }));
}

export const exporterRole: Question = {
  questionId: 'exporter_role',
  type: 'single_choice',
  text: 'In which role do you send the data?',
  label: 'Role',
  guidance:
    'You are the controller if you decide why the data is used, and a processor if you handle it for a customer. A processor needs the customer’s authority to transfer it.',
  example: 'A software company that sends its customers’ data to a hosting provider is a processor.',
  legal_source: 'GDPR Arts. 28(3)(a) and 44',
  options: options({ controller: 'Controller', processor: 'Processor' }),
  topic: 'own_role',
};

export const mapping: Section = {
  id: 'mapping',
  title: 'Map the transfers',
  introduction: 'Find out which data goes where. Remote access from abroad is a transfer too.',
  legal_source: 'EDPB Recommendations 01/2020, step 1',
  questions: [
    purposes,
    dataSubjects,
    scale,
    dataCategories,
    specialCategories,
    {
      questionId: 'transfers',
      type: 'list',
      item_name: 'importer',
      text: 'Which organisations abroad receive the data?',
      label: 'Importers',
      guidance:
        'These are the importers. Give each one’s legal name. If one receives data in two countries, list it twice with the country in brackets, since each country’s law is assessed separately.',
      example: 'Your vendor’s support company in India.',
      legal_source: 'GDPR Art. 44; EDPB Guidelines 05/2021',
      topic: 'importers',
      return_variable: 'transfers',
    },
    eachTransfer('each_transfer_mapped', [
      {
        questionId: 'importer_country',
        type: 'country',
        text: 'In which country does {transfer} receive the data?',
        label: 'Country',
        guidance: 'Give the country where it stores or views the data, which may not be that of its head office.',
        example: 'India, for a support team in Pune.',
        legal_source: 'GDPR Art. 44',
        topic: 'vendor_locations',
      },
      {
        questionId: 'importer_role',
        type: 'single_choice',
        text: 'In which role does {transfer} act?',
        label: 'Importer’s role',
        guidance: 'Its role and yours decide which module of the standard contractual clauses fits.',
        example: 'A vendor that follows your instructions is a processor.',
        legal_source: 'GDPR Art. 4(7) and (8)',
        options: options({ processor: 'Processor', subprocessor: 'Sub-processor', controller: 'Controller' }),
      },
      {
        questionId: 'transfer_route',
        type: 'text',
        text: 'Which data reaches {transfer}, how, and for how long?',
        label: 'Data and route',
        guidance:
          'Say whether it is stored there or only viewed, how often, and in what form. Send no more than the purpose needs.',
        example:
          'Engineers view single records over a remote desktop, about ten times a month. Nothing is stored there.',
        legal_source: 'EU SCCs, Clause 14(b)(i)',
        keywords: ['nature of the processing', 'frequency of the transfer'],
      },
      {
        questionId: 'onward_transfers',
        type: 'text',
        text: 'To whom does {transfer} pass the data on?',
        label: 'Onward transfers',
        guidance:
          'Protection must follow the data to the end of the chain. Name each further recipient, its country and what covers it.',
        example: 'Nobody. The contract forbids it without our written approval.',
        legal_source: 'GDPR Art. 44',
        topic: 'vendor_subprocessors',
        keywords: ['onward transfer', 'sub-processors'],
      },
    ]),
  ],
};

export const tools: Section = {
  id: 'tools',
  title: 'Identify the transfer tool',
  introduction:
    'A transfer that rests on adequacy or on a derogation needs no study of local law, and goes straight to the conclusion.',
  legal_source: 'EDPB Recommendations 01/2020, step 2',
  questions: [
    eachTransfer('each_transfer_tool', [
      transferBasis,
      {
        questionId: 'adequacy_check',
        type: 'text',
        when: is('transfer_basis', 'adequacy', 'dpf'),
        text: 'How did you check that {transfer} is covered, and when?',
        label: 'Check of cover',
        guidance:
          'Name the decision and any limit to its scope. For the Data Privacy Framework, note the renewal date, cover for employee data and the UK Extension, and any fallback.',
        example:
          'On 3 May the official list showed it as active until January, with the UK Extension. Our contract falls back on the SCCs.',
        legal_source: 'GDPR Art. 45',
      },
      transferTools,
      derogation,
    ]),
  ],
};

export const localLaw: Section = {
  id: 'local_law',
  title: 'Assess local law and practice',
  introduction:
    'The EU asks whether protection stays essentially equivalent to its own. The UK asks whether it is not materially lower. The importer must help you to find out.',
  legal_source: 'EDPB Recommendations 01/2020, step 3; EU SCCs, Clause 14',
  questions: [
    eachTransfer(
      'each_transfer_law',
      onlyIf(is('transfer_basis', 'safeguards'), [
        {
          questionId: 'access_laws',
          type: 'text',
          text: 'Which laws let public authorities obtain data from {transfer}?',
          label: 'Powers of access',
          guidance:
            'Cover intelligence services and the police, and interception on the way. Say whether each law reaches this kind of company and this data.',
          example:
            'The telecommunications act allows interception orders against any service provider, which includes the importer.',
          legal_source: 'EU SCCs, Clause 14(b)(ii)',
          keywords: ['surveillance', 'government access', 'public authorities'],
        },
        {
          questionId: 'access_limits',
          type: 'single_choice',
          text: 'Are the powers over {transfer} clear, and limited to what is necessary?',
          label: 'Clear and proportionate powers',
          guidance: 'The rules should be public and precise, and should not allow general access to everyone’s data.',
          example: 'Choose “No” if a ministry may demand any data in the public interest.',
          legal_source: 'EDPB Recommendations 02/2020, guarantees A and B',
          options: YES_PARTLY_NO,
        },
        {
          questionId: 'access_oversight',
          type: 'single_choice',
          text: 'Does an independent body oversee demands made of {transfer}?',
          label: 'Independent oversight',
          guidance: 'Look for a court or another body that is independent of the government and can stop the access.',
          example: 'Choose “Partly” if judges approve police demands but not those of the intelligence service.',
          legal_source: 'EDPB Recommendations 02/2020, guarantee C',
          options: YES_PARTLY_NO,
        },
        {
          questionId: 'access_redress',
          type: 'single_choice',
          text: 'Would people have an effective remedy if authorities took their data from {transfer}?',
          label: 'Effective remedy',
          guidance:
            'Foreigners must be able to bring a claim before an independent body whose ruling binds the authority.',
          example: 'Choose “No” if only citizens may go to court.',
          legal_source: 'EDPB Recommendations 02/2020, guarantee D',
          options: YES_PARTLY_NO,
        },
        {
          questionId: 'request_history',
          type: 'text',
          text: 'Has {transfer}, or its sector, had requests from authorities?',
          label: 'Requests in practice',
          guidance:
            'Ask whether it is free to tell you. A clean record counts only if other reliable sources bear it out.',
          example:
            'It confirms in writing that it has had none in five years. Its competitors’ reports show none either.',
          legal_source: 'EU SCCs, Clause 14(b)(ii) and (c)',
          keywords: ['transparency report', 'government requests', 'law enforcement'],
        },
        {
          questionId: 'law_sources',
          type: 'list',
          item_name: 'source',
          text: 'On which sources do your answers about {transfer} rest?',
          label: 'Sources on local law',
          guidance:
            'They should be relevant, objective, reliable and open to checking. Give the date of each. The importer’s word alone is not enough.',
          example: 'The text of the act; local counsel’s opinion of March; a regulator’s country study.',
          legal_source: 'EDPB Recommendations 01/2020, Annex 3',
        },
        {
          questionId: 'tool_effective',
          type: 'single_choice',
          text: 'Do the safeguards alone protect the data held by {transfer}?',
          label: 'Safeguards effective alone',
          guidance:
            'Answer “Yes” only if you can show that no problematic law applies to this transfer, on paper or in practice.',
          example: 'Choose “No” if the importer could be ordered to hand over the data in secret, with no remedy.',
          legal_source: 'GDPR Art. 46(1); CJEU, Schrems II (C-311/18)',
          options: options({ yes: 'Yes', no: 'No, or we cannot tell' }),
          return_variable: 'tool_effective',
        },
      ]),
    ),
  ],
};

export const supplementaryMeasures: Section = {
  id: 'supplementary',
  title: 'Add supplementary measures',
  introduction:
    'Where the safeguards fall short, further measures must close the gap. Promises in a contract cannot do so alone.',
  legal_source: 'EDPB Recommendations 01/2020, step 4',
  questions: [
    eachTransfer(
      'each_transfer_measures',
      onlyIf(is('tool_effective', 'no'), [
        {
          questionId: 'supplementary_measures',
          type: 'multiple_choice',
          text: 'Which further measures protect the data sent to {transfer}?',
          label: 'Supplementary measures',
          guidance: 'Technical measures can put the data beyond an authority’s reach. The others only support them.',
          example: 'Backups that are encrypted before they leave, with the key kept at home.',
          legal_source: 'EDPB Recommendations 01/2020, Annex 2',
          options: options({
            encryption: 'Encryption before export',
            pseudonymisation: 'Pseudonymisation before export',
            split: 'Splitting the data between independent providers',
            transit: 'Encryption in transit',
            minimisation: 'Sending less data',
            challenge: 'A duty to challenge requests',
            reporting: 'Regular reports on requests',
          }),
          other: true,
        },
        {
          questionId: 'key_holder',
          type: 'single_choice',
          text: 'Can {transfer} read the data, or get the keys to it?',
          label: 'Access to readable data',
          guidance:
            'Encryption is no barrier if the importer holds the key, or sees the data in the clear while working on it.',
          example: 'A hosted application that searches your records can read them.',
          legal_source: 'EDPB Recommendations 01/2020, Annex 2',
          options: options({
            exporter: 'No, the keys stay beyond its reach',
            importer: {
              label: 'Yes, it can read the data',
              notice: warning(
                'Where problematic laws apply in practice, European regulators know of no measure that protects data which the importer can read.',
              ),
            },
          }),
        },
        {
          questionId: 'measures_effect',
          type: 'text',
          text: 'How do the measures close the gap for {transfer}, and who puts them in place by when?',
          label: 'Effect of the measures',
          guidance:
            'Take each weakness that you found in local law, and say what an authority would now obtain. If a gap remains, say so.',
          example:
            'An order would yield only coded records. Our data team keeps the key in Ireland, and will have this running by 1 June.',
          legal_source: 'EDPB Recommendations 01/2020, step 4',
        },
      ]),
    ),
  ],
};

export const formalities: Section = {
  id: 'procedure',
  title: 'Complete the formalities',
  introduction: 'Safeguards protect nobody until they are binding.',
  legal_source: 'EDPB Recommendations 01/2020, step 5',
  questions: [
    eachTransfer(
      'each_transfer_formalities',
      onlyIf(is('transfer_basis', 'safeguards'), [
        {
          questionId: 'formalities_done',
          type: 'single_choice',
          text: 'Are the safeguards with {transfer} binding and complete?',
          label: 'Safeguards binding and complete',
          guidance:
            'Check the signatures, the module and the annexes. Clauses that you alter or contradict need the supervisory authority’s approval.',
          example: 'Choose “Partly” if the clauses are signed but the security annex is blank.',
          legal_source: 'GDPR Art. 46(2) and (3)',
          options: YES_PARTLY_NO,
        },
        {
          questionId: 'formalities',
          type: 'text',
          text: 'What has been signed with {transfer}, and what is still to do?',
          label: 'Formalities',
          guidance: 'Give dates. Remember to name the transfer in your privacy notice and your record of processing.',
          example: 'Module 2 was signed on 2 April. The privacy notice will be updated before the start.',
          legal_source: 'GDPR Arts. 13(1)(f) and 30(1)(e)',
        },
      ]),
    ),
  ],
};

export const transferConclusion: Section = {
  id: 'conclusion',
  title: 'Conclude and keep under review',
  introduction: 'Decide on each transfer. Laws change, and adequacy decisions can be withdrawn.',
  legal_source: 'EDPB Recommendations 01/2020, step 6',
  questions: [
    eachTransfer('each_transfer_outcome', [
      {
        questionId: 'transfer_outcome',
        type: 'single_choice',
        text: 'May the transfer to {transfer} go ahead?',
        label: 'Outcome',
        guidance: 'If it has no valid ground, or if a gap remains after all measures, it must not start or continue.',
        example: 'Go ahead with the measures, once pseudonymisation is working.',
        legal_source: 'GDPR Art. 44; EU SCCs, Clause 14(f)',
        options: options({
          proceed: 'Go ahead',
          proceed_with_measures: 'Go ahead with the supplementary measures',
          suspend: 'Suspend, or do not start',
        }),
        question_variables_to_use: ['transfer_basis', 'tool_effective'],
      },
      {
        questionId: 'transfer_reasons',
        type: 'text',
        text: 'What are your reasons for that decision on {transfer}?',
        label: 'Reasons',
        guidance:
          'The supervisory authority may ask to see them. If you suspend, say what happens to data that is already there.',
        example: 'The importer receives only coded records, so access under local law would identify nobody.',
        legal_source: 'GDPR Art. 5(2); EU SCCs, Clause 14(d)',
      },
    ]),
    ...review,
  ],
};

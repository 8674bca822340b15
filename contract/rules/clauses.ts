interface ClauseElement {
  label: string;
  /** Completes "Looked for …", shown when the contract lacks the element. */
  lookedFor: string;
}

export interface ClauseDefinition {
  name: string;
  description: string;
  source: string;
  /** Keyed by the element's letter. */
  elements: Record<string, ClauseElement>;
}

/** In reading order. The odd spellings are wire names and cannot change. */
export const CLAUSE_IDS = [
  'decription_of_processing',
  'controller_obligations',
  'confidentiality',
  'security_measures',
  'subprocessing_existing_subprocrs',
  'subprocessing_new_subproccesors',
  'subprcsng_rltnshp_btwn_proc_sub',
  'data_subjects_rights',
  'security_incidents',
  'processor_assistance_incldpia',
  'deletion_of_data',
  '3rd_party_audits',
] as const;

export type ClauseId = (typeof CLAUSE_IDS)[number];

export const CLAUSES: Record<ClauseId, ClauseDefinition> = {
  decription_of_processing: {
    name: 'Description of processing',
    description: 'The scope is written down: which data, whose, for what and until when.',
    source: 'Art. 28(3)',
    elements: {
      a: { label: 'Subject matter or purpose', lookedFor: 'a statement of what the processing is, or what it is for' },
      b: { label: 'Duration', lookedFor: 'a stated length of the processing, such as the term of the agreement' },
      c: { label: 'Types of personal data', lookedFor: 'at least one concrete kind of data, such as names or logs' },
      d: { label: 'Categories of data subjects', lookedFor: 'at least one concrete group of people, such as staff' },
    },
  },
  controller_obligations: {
    name: 'Controller’s instructions and obligations',
    description: 'The processor follows the controller’s instructions, and the controller has duties of its own.',
    source: 'Arts. 28(3)(a), 29',
    elements: {
      a: { label: 'Documented instructions only', lookedFor: 'a duty to process only as the controller instructs' },
      b: {
        label: 'Warning of unlawful instructions',
        lookedFor: 'a duty to say so when an instruction seems to break the law',
      },
      c: {
        label: 'A duty of the controller',
        lookedFor: 'a duty on the controller, such as a lawful basis or notices',
      },
    },
  },
  confidentiality: {
    name: 'Confidentiality of personnel',
    description: 'Everyone who handles the data is sworn to secrecy.',
    source: 'Art. 28(3)(b)',
    elements: {
      a: {
        label: 'Staff bound to confidentiality',
        lookedFor: 'a contractual or statutory duty of secrecy on the people who see the data',
      },
    },
  },
  security_measures: {
    name: 'Security measures',
    description: 'The processor protects the data, and says how.',
    source: 'Arts. 28(3)(c), 32',
    elements: {
      a: {
        label: 'Duty to keep the data secure',
        lookedFor: 'a duty to maintain appropriate technical and organisational measures',
      },
      b: { label: 'Concrete measures', lookedFor: 'two or more actual measures, or a named security document' },
    },
  },
  subprocessing_existing_subprocrs: {
    name: 'Existing sub-processors',
    description: 'The controller has approved today’s sub-processors and can find out who they are.',
    source: 'Art. 28(2), (3)(d)',
    elements: {
      a: {
        label: 'Authorisation',
        lookedFor: 'the controller’s authorisation of sub-processors, or a bar on using them without it',
      },
      b: {
        label: 'List of sub-processors',
        lookedFor: 'names, a link to them, a list on request, or a statement that there are none',
      },
    },
  },
  subprocessing_new_subproccesors: {
    name: 'New sub-processors',
    description: 'The controller hears of a new sub-processor in time to say no.',
    source: 'Art. 28(2), (3)(d)',
    elements: {
      a: {
        label: 'Advance notice',
        lookedFor: 'a duty to tell the controller before a change; a web page to watch is not enough',
      },
      b: {
        label: 'Opportunity to object',
        lookedFor: 'a right to object to a new sub-processor, or a need for consent',
      },
    },
  },
  subprcsng_rltnshp_btwn_proc_sub: {
    name: 'Sub-processor flow-down and liability',
    description: 'Sub-processors take on the same duties, and the processor answers for them.',
    source: 'Art. 28(4)',
    elements: {
      a: {
        label: 'Same duties passed down',
        lookedFor: 'a contract that binds each sub-processor to the same or equivalent duties',
      },
      b: { label: 'Processor stays liable', lookedFor: 'the processor’s liability for what its sub-processors do' },
    },
  },
  data_subjects_rights: {
    name: 'Data subject rights',
    description: 'When people use their rights, the processor helps the controller to respond.',
    source: 'Art. 28(3)(e)',
    elements: {
      a: {
        label: 'Help with requests',
        lookedFor: 'a duty to help answer people’s requests, or tools provided for that',
      },
    },
  },
  security_incidents: {
    name: 'Personal data breaches',
    description: 'The controller learns of a breach fast, and gets help in handling it.',
    source: 'Arts. 28(3)(f), 33(2), 34',
    elements: {
      a: { label: 'Duty to notify', lookedFor: 'a duty to tell the controller of a personal data breach' },
      b: { label: 'Without undue delay', lookedFor: 'notice without undue delay, or within 72 hours at most' },
      c: { label: 'Details or assistance', lookedFor: 'a duty to give details, or to help investigate or notify' },
    },
  },
  processor_assistance_incldpia: {
    name: 'Compliance assistance, including DPIAs',
    description: 'The processor helps with impact assessments and with consulting the regulator.',
    source: 'Arts. 28(3)(f), 32–36',
    elements: {
      a: { label: 'Impact assessments', lookedFor: 'a duty to help with data protection impact assessments' },
      b: { label: 'Prior consultation', lookedFor: 'a duty to help consult the supervisory authority beforehand' },
    },
  },
  deletion_of_data: {
    name: 'Return or deletion',
    description: 'Nothing stays with the processor once the service is over.',
    source: 'Art. 28(3)(g)',
    elements: {
      a: {
        label: 'Delete or return at the end',
        lookedFor: 'a duty to delete or return the data when the service ends',
      },
      b: {
        label: 'Controller can choose return',
        lookedFor: 'the controller’s right to get the data back or export it',
      },
      c: { label: 'Copies are deleted', lookedFor: 'deletion of whatever copies remain' },
    },
  },
  '3rd_party_audits': {
    name: 'Audits and information',
    description: 'The controller can check that the processor keeps its word.',
    source: 'Art. 28(3)(h)',
    elements: {
      a: { label: 'Compliance information', lookedFor: 'a duty to supply compliance information or audit reports' },
      b: { label: 'Right to audit', lookedFor: 'a right of the controller, or its auditor, to audit or inspect' },
    },
  },
};

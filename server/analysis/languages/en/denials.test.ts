import { testParaphrases } from '../test-paraphrases';

// Duties that are refused, optional or the wrong party's, beside wording of the same subject that does bind.
testParaphrases('This agreement is made by the parties that are named in the order, and it is part of the terms.', {
  decription_of_processing: [
    ['none', 'The Customer decides which personal data it uploads to the Service.'],
    ['none', 'The duration of the processing is set out in the Main Agreement.'],
  ],
  controller_obligations: [
    [
      'a',
      "The Processor shall not process Personal Data except pursuant to the Controller's lawful written directions.",
    ],
    ['a', "Processing is carried out exclusively within the framework of the Controller's instructions."],
    [
      'b',
      "If, in the Processor's opinion, an instruction is incompatible with the GDPR, it shall say so to the Controller without delay.",
    ],
    ['c', 'The Controller is in charge of informing the data subjects and of obtaining their consent.'],
    ['none', 'Supplier shall notify the Customer if it is unable to follow the instructions.'],
    ['none', "Supplier may process Personal Data without the Customer's instructions."],
    ['none', 'Supplier is not obliged to tell the Customer that an instruction is unlawful.'],
  ],
  confidentiality: [
    ['none', "Supplier's staff are not bound by any duty of confidentiality."],
    ['a', 'Access is given only to staff who are under a statutory obligation of professional secrecy.'],
    ['none', "The Customer's employees shall keep the pricing confidential."],
  ],
  security_measures: [
    ['none', 'Supplier does not guarantee any technical or organisational measures.'],
    ['none', 'The Customer shall keep its passwords secure and enable two-factor authentication.'],
    [
      'a',
      'Supplier has put in place, and will keep in place, appropriate physical, technical and organisational protections.',
    ],
  ],
  subprocessing_existing_subprocrs: [
    ['a', 'The Controller gives the Processor a general mandate to call on subcontractors.'],
    ['none', 'Supplier does not publish a list of its subprocessors.'],
  ],
  subprocessing_new_subproccesors: [
    ['none', 'Supplier may add subprocessors at any time without notifying the Customer.'],
    ['none', 'Supplier need not inform the Customer before engaging a new subprocessor.'],
    ['none', 'The Customer has no right to object to a new subprocessor.'],
    ['none', 'The Customer cannot object to new subprocessors.'],
    ['ab', 'Changes of subprocessor are announced by email four weeks ahead, and the Customer may contest them.'],
  ],
  subprcsng_rltnshp_btwn_proc_sub: [
    ['none', 'Supplier accepts no liability for the acts of its subprocessors.'],
    ['none', 'Supplier is not required to impose the same obligations on its subprocessors.'],
    ['none', 'Supplier disclaims all responsibility for its subprocessors.'],
    ['b', 'The engagement of a subprocessor does not release Supplier from its obligations under this DPA.'],
  ],
  data_subjects_rights: [
    ['none', 'Supplier has no duty to assist with data subject requests.'],
    [
      'a',
      'Supplier shall lend its support so that the Customer can satisfy requests made under Articles 15 to 22 GDPR.',
    ],
  ],
  security_incidents: [
    ['none', 'Supplier may, but is not obliged to, notify the Customer of a Personal Data Breach.'],
    ['none', 'Supplier may notify the Customer of a Personal Data Breach.'],
    ['ab', 'Any Personal Data Breach shall be escalated to the Customer within 24 hours.'],
    ['none', 'The Customer shall notify Supplier of any Security Incident without undue delay.'],
  ],
  processor_assistance_incldpia: [
    ['none', 'Supplier is under no obligation to assist with data protection impact assessments.'],
    ['none', 'Supplier carries out its own data protection impact assessments.'],
    ['none', 'Supplier may assist with data protection impact assessments at its discretion.'],
  ],
  deletion_of_data: [
    ['none', 'Supplier may delete Customer Data after termination.'],
    ['none', 'Supplier has no obligation to return or delete Customer Data after termination.'],
  ],
  '3rd_party_audits': [
    ['none', 'The Customer has no right to audit or inspect the Supplier.'],
    ['none', 'Audits by the Customer are not permitted.'],
    ['none', "Supplier may audit the Customer's use of the Service."],
    ['b', "The Customer is entitled to carry out checks at Supplier's premises."],
  ],
});

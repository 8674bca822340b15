import { testParaphrases } from '../test-paraphrases';

// The same duties as small firms and plain-English drafters put them, far from the statute's words.
testParaphrases('This agreement is made by the parties that are named in the order, and it is part of the terms.', {
  decription_of_processing: [
    [
      'abcd',
      "Supplier handles Client Personal Data so as to deliver its scheduling platform for as long as the Subscription Agreement remains in force. The information concerned comprises names, payroll numbers and shift patterns of Client's staff.",
    ],
    ['a', "The Processor is engaged to host and maintain the Controller's customer database."],
    ['a', "Personal Data is processed in order to run the Customer's help desk."],
    ['b', 'Supplier will hold the Personal Data until the Customer closes its account.'],
    ['b', 'This DPA is effective for the term of the Agreement.'],
    ['cd', 'We store the messages, contact details and IP addresses of your website visitors.'],
    [
      'cd',
      "Company Personal Data includes contact information and device identifiers relating to Customer's end users.",
    ],
  ],
  controller_obligations: [
    ['a', 'We only use Customer Data to do what you tell us to.'],
    ['a', 'Supplier shall process the Personal Data strictly as the Customer requires in writing.'],
    ['a', "The Processor may handle the Personal Data only at the Controller's written request."],
    ['c', "You're responsible for having a legal basis for collecting the data."],
    ['b', 'Supplier will raise it with the Customer if it thinks an instruction is unlawful.'],
    ['b', "We'll let you know if we believe one of your instructions breaks data protection law."],
  ],
  confidentiality: [
    ['a', 'Everyone who works for us and can see Customer Data has signed a confidentiality agreement.'],
    ['a', "Supplier's employees are sworn to secrecy about the Personal Data."],
    ['a', 'Supplier shall impose duties of confidence on its workers who handle Personal Data.'],
  ],
  security_measures: [
    ['a', 'Supplier will put in place and keep up safeguards appropriate to the risk.'],
    ['a', 'We use industry-standard measures to keep your data safe.'],
    ['a', 'Supplier shall protect Personal Data against unauthorised access and accidental loss by suitable means.'],
    ['a', 'The Processor shall take all measures required under Article 32 GDPR.'],
  ],
  subprocessing_existing_subprocrs: [
    ['a', '3.1 Client consents to the subcontractors named in Appendix 2.'],
    ['a', "The Customer has no objection to Supplier's use of subprocessors."],
    ['a', "Supplier has the Customer's permission to use subprocessors."],
    ['b', 'The names of our subprocessors can be obtained by writing to our privacy team.'],
  ],
  subprocessing_new_subproccesors: [
    [
      'ab',
      "Supplier shall give Client 21 days' warning of any proposed addition to its subcontractors, during which Client may raise reasonable objections.",
    ],
    ['a', 'Supplier shall warn the Customer before replacing a subprocessor.'],
    ['b', 'The Customer may refuse a new subprocessor on reasonable grounds.'],
  ],
  subprcsng_rltnshp_btwn_proc_sub: [
    [
      'ab',
      'Supplier shall flow down to each subcontractor terms at least as onerous as this Schedule and is answerable for their defaults as for its own.',
    ],
    ['b', "We're responsible for what our subprocessors do."],
    ['a', 'Each subprocessor must sign up to data protection terms that match these.'],
    ['none', "Supplier won't be liable for its subprocessors."],
  ],
  data_subjects_rights: [
    [
      'a',
      'Supplier will give Client whatever help it reasonably needs to deal with individuals seeking access to, or correction or erasure of, their data.',
    ],
    ['a', "We'll help you answer people who ask to see or delete their data."],
    ['a', 'Supplier shall assist the Customer with subject access requests.'],
    ['close', "If one of your users contacts us about their data, we'll pass the request on to you."],
    ['none', "We don't assist with data subject requests."],
  ],
  security_incidents: [
    ['a!', "If we learn of a breach affecting your data, we'll email you within 5 days."],
    ['ab', "We'll contact you without undue delay if Customer Data is lost, stolen or disclosed without authority."],
    ['ab', 'Supplier shall make the Customer aware of any Personal Data Breach without undue delay.'],
    ['ab', "Supplier shall bring any Security Incident to the Customer's attention promptly."],
    ['none', "Supplier won't notify the Customer of a Personal Data Breach."],
  ],
  processor_assistance_incldpia: [
    [
      'ab',
      "Supplier will provide input to the Customer's data protection impact assessments and any consultation with a regulator that follows.",
    ],
    ['a', "We'll help you with your DPIAs."],
  ],
  deletion_of_data: [
    [
      'abc',
      'Once the services have come to an end, Supplier will hand back or securely wipe (as Client prefers) all Client Personal Data and keep no copies.',
    ],
    ['abc', "After termination we'll return or delete Customer Data, whichever you choose."],
    ['abc', 'On expiry, Supplier shall return or destroy the Personal Data, as the Customer sees fit.'],
    ['none', "We won't delete Customer Data when the Agreement ends."],
  ],
  '3rd_party_audits': [
    [
      'ab',
      'Supplier will keep records showing its compliance and allow Client and its advisers to examine those records and its premises.',
    ],
    ['a', "We don't allow on-site audits, but we'll share our latest SOC 2 report on request."],
    ['none', "The Customer can't audit the Supplier."],
    ['b', "The Customer may visit Supplier's premises to check that this DPA is being observed."],
    ['b', "Supplier shall give the Customer's auditors access to its premises and systems."],
  ],
});

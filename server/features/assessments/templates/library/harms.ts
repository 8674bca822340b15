import { grouped } from '../shorthand';

/** What can happen to people, after Recital 75. Harm to the organisation has no place here. */
export const HARMS = [
  ...grouped('Data is exposed, changed or lost', {
    outside_attack: {
      label: 'An attacker obtains the data',
      hint: 'Through phishing, a stolen password or a software flaw.',
    },
    insider_misuse: {
      label: 'Staff look at or use the data without a need',
      hint: 'Out of curiosity, spite or for gain.',
    },
    accidental_disclosure: {
      label: 'Data is disclosed by mistake',
      hint: 'A wrong recipient, an open link or a lost laptop.',
    },
    identity_fraud: {
      label: 'The data is used for fraud or identity theft',
      hint: 'People lose money or their credit standing.',
    },
    wrong_data: {
      label: 'Wrong or altered data leads to a wrong decision',
      hint: 'Records are out of date, mixed up or tampered with.',
    },
    data_loss: { label: 'Data is lost or unavailable when people need it', hint: 'Pay, care or a service is delayed.' },
    reidentification: {
      label: 'People are identified from data thought to be anonymous',
      hint: 'Small groups and rare details give them away.',
    },
  }),
  ...grouped('Data is used unfairly', {
    unexpected_use: {
      label: 'Data is used in a way that people do not expect',
      hint: 'It was collected for one purpose and drifts to another.',
    },
    excessive_data: {
      label: 'More data is collected than is needed',
      hint: 'Free-text fields and recordings catch private details.',
    },
    kept_too_long: {
      label: 'Data is kept for too long',
      hint: 'Old events follow people, and a breach reaches more of them.',
    },
    discrimination: {
      label: 'Some groups are treated worse than others',
      hint: 'A rule or model disadvantages them, even unintentionally.',
    },
    automated_error: {
      label: 'An automated decision is wrong and goes unchallenged',
      hint: 'People are refused a job, credit or a service.',
    },
    surveillance: {
      label: 'People feel watched and change how they behave',
      hint: 'They avoid speaking, meeting or seeking help.',
    },
    sensitive_inference: {
      label: 'Sensitive facts are revealed or inferred',
      hint: 'Purchases or locations betray health, faith or sexuality.',
    },
    vulnerable_people: {
      label: 'Children or vulnerable people are exploited',
      hint: 'They are nudged, targeted or contacted by strangers.',
    },
    physical_harm: {
      label: 'Someone is traced, harassed or hurt',
      hint: 'An address or location reaches the wrong person.',
    },
  }),
  ...grouped('People lose control', {
    not_informed: {
      label: 'People do not know that their data is used',
      hint: 'They cannot object to what they have never heard of.',
    },
    rights_obstructed: {
      label: 'People cannot exercise their rights',
      hint: 'Data cannot be found, corrected, exported or erased.',
    },
    no_real_choice: {
      label: 'People feel forced to agree',
      hint: 'They fear for their job or for a service that they depend on.',
    },
    unwanted_marketing: {
      label: 'People receive marketing that they do not want',
      hint: 'An objection is missed or is hard to make.',
    },
  }),
  ...grouped('Others handle the data', {
    vendor_misuse: {
      label: 'A vendor uses the data for its own ends',
      hint: 'For its analytics, its advertising or to train its models.',
    },
    supply_chain: {
      label: 'A sub-processor protects the data poorly',
      hint: 'Duties weaken as they pass down the chain.',
    },
    foreign_access: { label: 'Foreign authorities obtain the data', hint: 'People are not told and have no remedy.' },
  }),
];

interface Particulars {
  date: string;
  people: string;
  data: string;
  subProcessors: string;
  breaches: string;
  deletionDays: number;
  law: string;
}

/** Customers sign the account's own form, and negotiate a few of its terms. */
const ownForm =
  ({ date, people, data, subProcessors, breaches, deletionDays, law }: Particulars) =>
  (them: string, us: string): string => `# Data Processing Agreement

This Data Processing Agreement is made between ${them} (the "Controller") and ${us} (the "Processor"). It is effective as of ${date}.

## 1. The processing

The Processor shall process personal data for the purpose of providing its online service to the Controller, for the term of the service contract.

Categories of data subjects: ${people}.

Categories of personal data: ${data}.

## 2. Instructions

The Processor shall act only on the documented instructions of the Controller, and shall tell the Controller immediately if it considers that an instruction infringes data protection law. The Controller shall ensure that there is a lawful basis for everything that it instructs.

## 3. Confidentiality and security

The Processor shall ensure that the persons who handle the personal data have committed themselves to confidentiality. The Processor shall maintain appropriate technical and organisational measures, including encryption, access control and regular testing.

## 4. Sub-processors

${subProcessors}

The Processor shall bind every sub-processor by written contract to the same data protection obligations, and remains fully liable for what a sub-processor does or fails to do.

## 5. Assistance

The Processor shall assist the Controller in responding to data subjects who exercise their rights, and with data protection impact assessments and prior consultation of a supervisory authority.

## 6. Personal data breaches

${breaches} The notice shall describe the nature of the breach, its likely consequences and the measures taken.

## 7. End of the service

The Processor shall, at the choice of the Controller, return or delete all personal data within ${deletionDays} days of the end of the service, and shall delete any copies.

## 8. Audits

The Processor shall provide all information necessary to demonstrate compliance with this Agreement, and shall allow audits and inspections by the Controller or its auditor.

## 9. Governing law

This Agreement is governed by the laws of ${law}.
`;

export const bankTerms = ownForm({
  date: '3 February 2025',
  people: 'the Controller’s account holders and employees',
  data: 'names, email addresses, bank account numbers and transaction histories',
  subProcessors:
    'The Processor shall not engage or replace any sub-processor without the prior specific written consent of the Controller.',
  breaches:
    'The Processor shall notify the Controller of any personal data breach without undue delay, and no later than 24 hours after becoming aware of it.',
  deletionDays: 30,
  law: 'the Netherlands',
});

export const clinicTerms = ownForm({
  date: '20 June 2025',
  people: 'patients and medical staff',
  data: 'names, dates of birth, contact details, appointments and health data',
  subProcessors:
    'The Controller authorises the sub-processors listed at https://service.example/sub-processors. The Processor shall notify the Controller at least 30 days before it adds or replaces a sub-processor, and the Controller may object within 14 days.',
  breaches:
    'The Processor shall notify the Controller of a personal data breach within 48 hours of becoming aware of it.',
  deletionDays: 60,
  law: 'France',
});

export const travelTerms = ownForm({
  date: '7 November 2023',
  people: 'travellers and the Controller’s employees',
  data: 'names, passport numbers, email addresses and bookings',
  subProcessors:
    'The Controller authorises the sub-processors listed at https://service.example/sub-processors. The Processor shall inform the Controller in advance of any intended addition or replacement of a sub-processor, and the Controller may object.',
  breaches:
    'The Processor shall notify the Controller without undue delay after becoming aware of a personal data breach.',
  deletionDays: 90,
  law: 'Sweden',
});

/** Meets every check. */
export const hostingTerms = (them: string, us: string): string => `# Data Processing Agreement

This Data Processing Agreement is made between ${us} (the "Controller") and ${them} (the "Processor"). It is effective as of 1 April 2025.

## 1. What is processed

The Processor hosts the Controller's applications and databases, and processes personal data for that purpose for the term of the hosting contract. Annex 1 describes the processing.

## 2. Instructions

The Processor shall process personal data only on documented instructions from the Controller, including as to transfers to a third country. The Processor shall immediately inform the Controller if, in its opinion, an instruction infringes data protection law. The Controller shall ensure that it has a lawful basis for the processing and has given the notices that the law requires.

## 3. Staff

The Processor shall ensure that everyone whom it authorises to process the personal data is bound by a duty of confidentiality, which outlasts their employment.

## 4. Security

The Processor shall implement appropriate technical and organisational measures to protect the personal data, which shall be no weaker than those in Annex 2.

## 5. Sub-processors

The Controller authorises the sub-processors listed in Annex 3. The Processor shall notify the Controller in writing at least 45 days before it adds or replaces a sub-processor, and the Controller may object within 30 days.

The Processor shall impose on each sub-processor, by written contract, the same data protection obligations as are set out here, and remains fully liable to the Controller for the performance of each sub-processor.

## 6. Help for the Controller

The Processor shall assist the Controller in responding to requests from data subjects to exercise their rights. The Processor shall assist the Controller with data protection impact assessments and with any prior consultation of a supervisory authority.

## 7. Personal data breaches

The Processor shall notify the Controller of a personal data breach without undue delay, and in any event within 24 hours of becoming aware of it. The notice shall describe the nature of the breach, its likely consequences and the measures taken to address it.

## 8. When the hosting ends

At the choice of the Controller, the Processor shall delete or return all personal data within 30 days after the end of the services, and shall delete existing copies unless the law requires it to keep them.

## 9. Audits

The Processor shall make available to the Controller all information necessary to demonstrate compliance with this Agreement, and shall allow for and contribute to audits, including inspections, by the Controller or an auditor that it appoints.

## 10. Law and courts

This Agreement is governed by the laws of Germany. The courts of Germany have exclusive jurisdiction.

## Annex 1: Description of the processing

Purposes of the processing: hosting, storage and backup of the Controller's applications.

Categories of data subjects: the Controller's customers, their staff, and the Controller's employees.

Categories of personal data: names, email addresses, postal addresses, account identifiers and IP addresses.

Place of processing: Germany.

## Annex 2: Technical and organisational measures

- Encryption of personal data at rest and in transit.
- Multi-factor authentication for all administrative access.
- Daily backups, with a restore tested each quarter.
- A yearly penetration test by an outside firm.

## Annex 3: Sub-processors

- Steinadler Rechenzentrum GmbH, Germany: data centre.
`;

/** Written before the GDPR applied, and never brought up to date. */
export const analyticsTerms = (them: string, us: string): string => `# Data Processing Addendum

This Addendum is made between ${us} (the "Customer"), as controller, and ${them} (the "Provider"), as processor. It is effective as of 12 January 2018.

## 1. Processing

The Provider processes personal data in order to provide product analytics to the Customer and its affiliates. The Provider shall process personal data only in accordance with the Customer's instructions. The data subjects are the visitors to the Customer's websites, and the personal data consists of IP addresses, device identifiers and usage data.

The Provider also acts as an independent controller of usage data, which it uses to improve its own products.

## 2. Security

The Provider shall maintain appropriate technical and organizational measures to protect personal data.

## 3. Subcontractors

The Customer agrees that the Provider may engage sub-processors at its discretion.

## 4. Incidents

The Provider shall notify the Customer of a confirmed personal data breach within 10 business days.

## 5. Transfers

Personal data is stored in the United States. The Provider is certified under the EU-U.S. Privacy Shield and relies on it for transfers from Europe. In addition, the standard contractual clauses adopted by Commission Decision 2010/87/EU apply to those transfers.

## 6. California

The Provider is a service provider under the California Consumer Privacy Act (CCPA) and shall not sell personal information.

## 7. Indemnity

The Customer shall indemnify and hold harmless the Provider against any claim by a data subject.

## 8. Governing law

This Addendum is governed by the laws of the State of California.
`;

/** Sound in most things, but slow, and shy of audits. */
export const helpDeskTerms = (them: string, us: string): string => `# Data Processing Terms

These Terms are made between ${us} (the "Controller") and ${them} (the "Processor"). They are effective as of 16 September 2024.

## 1. Scope

The Processor shall process personal data for the purpose of running a support desk for the Controller, for the duration of the subscription. The data subjects are the Controller's customers and support staff. The types of personal data are names, email addresses, telephone numbers and the content of support requests.

## 2. Instructions and duties

The Processor shall process personal data only on the Controller's documented instructions, and shall inform the Controller if it believes that an instruction infringes the GDPR or the UK GDPR. The Controller is responsible for having a lawful basis for the processing. The Processor shall ensure that its personnel are subject to written obligations of confidentiality.

## 3. Security

The Processor shall maintain appropriate technical and organisational measures, including encryption in transit, role-based access control and logging of all access.

## 4. Sub-processors

The Controller authorises the sub-processors listed at https://tidewren.example/sub-processors. The Processor shall notify the Controller at least 10 days before it engages a new sub-processor, and the Controller may object within that time. The Processor shall bind each sub-processor by contract to data protection obligations no less protective than these Terms, and remains liable for its acts and omissions.

## 5. Requests

The Processor shall assist the Controller in answering requests from data subjects to exercise their rights.

## 6. Breaches

The Processor shall notify the Controller of a personal data breach without undue delay and within 72 hours of becoming aware of it, describing its nature and the measures taken.

## 7. Transfers

Support engineers in India and the United States may access personal data. The standard contractual clauses of Commission Implementing Decision (EU) 2021/914, Module Two, apply to those transfers.

## 8. Deletion

After the subscription ends, the Processor shall, at the choice of the Controller, delete or return all personal data within 180 days, including any copies.

## 9. Information

On request, the Processor shall make available the information needed to demonstrate its compliance with these Terms.

## 10. Law

These Terms are governed by the laws of Ireland.
`;

/** A single page in a letter of engagement. */
export const payrollTerms = (them: string, us: string): string => `# Data protection schedule

This Schedule is made between ${us} (the "Client"), as controller, and ${them} (the "Bureau"), as processor.

1. The Bureau shall process personal data for the purpose of running the Client's payroll, for as long as the engagement lasts. The data subjects are the Client's employees. The personal data consists of names, addresses, bank account details, salaries and tax numbers.

2. The Bureau shall process personal data only on the written instructions of the Client, and in accordance with the UK GDPR and the Data Protection Act 2018.

3. The Bureau shall ensure that its staff are bound to keep the personal data confidential.

4. The Bureau shall take appropriate technical and organisational measures against loss and unlawful processing.

5. The Bureau shall not engage a sub-processor without the prior written consent of the Client.

6. The Bureau shall notify the Client without undue delay after becoming aware of a personal data breach.

7. This Schedule is governed by the laws of England and Wales.
`;

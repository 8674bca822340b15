import type { Register } from './grid';

/** Invented activities, as public bodies, companies and their privacy tools lay them out. */
export const ORGANISATIONS: Register[] = [
  {
    title: 'a council’s register',
    sheets: {
      ROPA: `
Eastmere Borough Council
Record of Processing Activities v4.2 | | | Last reviewed: March 2024

Ref | Directorate | Service Area | Information Asset Owner | Process Name | Description of Processing | Why do we collect it? | Whose data is it? | What information is held? | Special Category Data? (Y/N) | Legal Basis (Art 6) | Relevant Legislation | Who do we share it with? | Is there a data sharing agreement? | Transferred outside UK? | Format (paper/electronic) | Where is it stored? | How long do we keep it? | Disposal Method | How is it protected? | Privacy Notice Link | Controller / Processor
CT01 | Resources | Revenues | Head of Revenues | Council tax | Billing and recovery | To collect local tax | Residents | Name, address | N | Public task | Local Government Finance Act 1992 | Enforcement agents | Yes | No | Electronic | Revenues system | 6 years | Secure deletion | Role-based access | https://eastmere.example/tax | Controller
HO02 | Place | Housing | Head of Housing | Homelessness | Casework | To find housing | Applicants | Name, needs | Y | Legal obligation | Housing Act 1996 | Landlords | No | No | Both | Case system | 7 years | Shredding | Locked cabinets | https://eastmere.example/home | Joint Controller`,
    },
    activities: [
      {
        activity_name: 'Council tax',
        activity_owner: 'Head of Revenues',
        purpose_processing: 'To collect local tax',
        data_subjects: 'Residents',
        personal_data_processed: 'Name, address',
        lawful_basis: /^Public task/,
        recipients: 'Enforcement agents',
        countries: 'None',
        retention_schedule: '6 years',
        toms: 'Role-based access',
        user_role: 'Controller',
      },
      {
        activity_name: 'Homelessness',
        personal_data_processed: /^Name, needs(?!\nY$)/,
        recipients: 'Landlords',
        user_role: 'Controller',
      },
    ],
  },
  {
    title: 'a surgery’s data flows',
    sheets: {
      'Data flows': `
Flow ID | Name of data flow | Inbound / Outbound | IAO | IAA | Data items | Data subject type | Number of records | Reason for the flow | Sender | Recipient organisation | Method of transfer | Frequency of transfer | How is the transfer secured? | Does the data leave the UK? | If yes, which country? | GDPR Article 6 | GDPR Article 9 | Common law duty of confidentiality | National data opt-out applies? | Retention period | Risk score | Date of last review | Date of next review
F1 | Referrals | Outbound | Practice manager | Secretary | NHS number, history | Patients | 900 | Direct care | Surgery | Hospital trust | Referral portal | Daily | Smartcard and TLS | No | | 6(1)(e) | 9(2)(h) | Implied consent | No | 10 years after death | 4 | 15/04/2024 | 15/04/2025
F2 | Dictation | Outbound | Senior partner | Secretary | Voice recordings | Patients | 300 | Typing letters | Surgery | Typewell Ltd | SFTP | Weekly | Encryption | Yes | India | 6(1)(e) | 9(2)(h) | Implied consent | No | 30 days | 9 | 15/04/2024 | 15/04/2025`,
    },
    activities: [
      {
        activity_name: 'Referrals',
        activity_owner: 'Practice manager',
        personal_data_processed: 'NHS number, history',
        data_subjects: 'Patients',
        purpose_processing: 'Direct care',
        recipients: 'Hospital trust',
        toms: 'Smartcard and TLS',
        countries: 'None',
        safeguards: undefined,
        lawful_basis: '6(1)(e)',
        article_9_condition: '9(2)(h)',
        retention_schedule: '10 years after death',
        review_date: '2025-04-15',
      },
      { activity_name: 'Dictation', countries: 'India', safeguards: undefined },
    ],
  },
  {
    title: 'a university’s register, with several purposes to an activity',
    sheets: {
      Register: `
No. | Faculty / Unit | Processing Activity | Purpose(s) | Lawful Basis | Data Subjects | Personal Data | < | Recipients | < | International Transfers | < | Retention | Security | <
^ | ^ | ^ | ^ | ^ | ^ | Ordinary | Special category | Internal | External | Destination | Mechanism | ^ | Technical | Organisational
1 | Registry | Admissions | Assess applications | Contract | Applicants | Grades | Disability | Faculties | Admissions service | None | N/A | 1 year | MFA | Training
^ | ^ | ^ | Check visas | Legal obligation | ^ | Passport | None | Visa team | Home Office | ^ | ^ | 2 years | ^ | ^
^ | ^ | ^ | Widen access | Public task | ^ | Postcode | Ethnicity | Planning | | ^ | ^ | 5 years | ^ | ^
2 | Registry | Exchanges | Arrange study abroad | Contract | Students | Transcript | None | Tutors | Partner universities | Japan, USA | Adequacy; IDTA | 6 years | TLS | Agreements`,
    },
    activities: [
      {
        activity_name: 'Admissions',
        activity_owner: 'Registry',
        purpose_processing: 'Assess applications\nCheck visas\nWiden access',
        data_subjects: 'Applicants',
        personal_data_processed: /^(?![^]*None)Grades[^]*Ethnicity/,
        recipients: /Faculties[^]*Home Office/,
        countries: 'None',
        retention_schedule: 'Grades: 1 year\nPassport: 2 years\nPostcode: 5 years',
        toms: /MFA\n.*Training/,
      },
      {
        activity_name: 'Exchanges',
        activity_owner: 'Registry',
        countries: 'Japan, USA',
        safeguards: 'Adequacy; IDTA',
        personal_data_processed: 'Transcript',
      },
    ],
  },
  {
    title: 'a start-up’s list',
    sheets: {
      Sheet1: `
Name | Team | Tools | Why | Who | Data | Legal ground | Vendors | Vendor location | DPA signed | SCCs? | Delete after | Status | Last edited time
Product analytics | Growth | Chartly | Improve the app | Users | Events, IP address | Legitimate interest | Chartly Inc | US | Yes | Yes | 14 months | Done | March 3, 2024 4:12 PM
Support | CX | Deskly | Answer tickets | Customers | Email, messages | Contract | Deskly GmbH | Germany | Yes | No | 2 years | In progress | April 19, 2024 9:01 AM`,
    },
    activities: [
      {
        activity_name: 'Product analytics',
        activity_owner: 'Growth',
        purpose_processing: 'Improve the app',
        data_subjects: 'Users',
        personal_data_processed: 'Events, IP address',
        lawful_basis: 'Legitimate interest',
        recipients: 'Chartly Inc',
        retention_schedule: '14 months',
        safeguards: 'SCCs',
        entity_name: undefined,
      },
      { activity_name: 'Support', recipients: 'Deskly GmbH' },
    ],
  },
  {
    title: 'a privacy tool’s export',
    sheets: {
      Export: `
ID | Name | Managing Organization | Description | Business Process Owner | Status | Organization Role | Purpose of Processing | Legal Basis for Processing | Data Subject Types | Data Subject Region | Data Subject Volume | Data Categories | Data Elements | Related Assets | Related Vendors | Parties with Access | Cross-Border Transfer Countries | Transfer Mechanism | Data Retention | Technical Security Measures | Organizational Security Measures | Residual Risk Level | Created Date | Last Updated Date | Last Updated By
1041 | Newsletter | Norvale Group | Monthly mailing | Pia Holm | Active | Data Controller | Marketing | Consent | Prospects | Europe | 10,000-50,000 | Contact Information | Email; First name | Mail platform | Sendwise Inc | Marketing staff | United States | Standard Contractual Clauses | 2 Years | Encryption | Policies | Low | 2022-01-05T10:00:00Z | 2024-06-18T08:30:00Z | Jon Berg
1042 | Hosted CRM | Norvale Group | Hosting for clients | Jon Berg | Active | Data Processor | Service delivery | Contract | Client contacts | Global | 100,000+ | Contact Information | Phone | CRM | Cloudbarn | Support staff | | | Contract term | Backups | Audits | Medium | 2022-01-05T10:00:00Z | 2024-06-19T08:30:00Z | Jon Berg`,
    },
    activities: [
      {
        activity_name: 'Newsletter',
        activity_owner: 'Pia Holm',
        user_role: 'Controller',
        purpose_processing: 'Marketing',
        lawful_basis: 'Consent',
        data_subjects: 'Prospects',
        personal_data_processed: 'Contact Information\nEmail; First name',
        recipients: 'Sendwise Inc\nMarketing staff',
        countries: 'United States',
        safeguards: 'Standard Contractual Clauses',
        retention_schedule: '2 Years',
        toms: 'Encryption\nPolicies',
        last_updated: '2024-06-18',
      },
      { activity_name: 'Hosted CRM', user_role: 'Processor', entity_name: undefined },
    ],
  },
  {
    title: 'a processor’s register with contacts under two tiers',
    sheets: {
      'Art 30(2)': `
Service | Controller | < | < | Controller's DPO | < | EU Representative | < | Processing carried out | Sub-processors | Transfers | < | TOMs
^ | Name | Address | Email | Name | Contact | Name | Contact | ^ | ^ | Country | Safeguard | ^
Payroll bureau | Dunmore Foods | 1 Main Street, Cork | hr@dunmore.example | Una Daly | una@dunmore.example | n/a | n/a | Calculating pay | Hostway | nil | nil | ISO 27001
Payroll bureau | Pine Labs LLC | 8 Elm Street, Boston | hr@pine.example | Al Ross | al@pine.example | Eurorep Ltd | rep@eurorep.example | Calculating pay | Hostway | USA | SCCs module 4 | ISO 27001`,
    },
    activities: [
      {
        activity_name: 'Payroll bureau',
        activity_owner: undefined,
        user_role: 'Processor',
        entity_name: 'Dunmore Foods',
        entity_contact: /Cork[^]*hr@dunmore/,
        dpo_name: 'Una Daly',
        dpo_contact: 'una@dunmore.example',
        categories_of_processing: 'Calculating pay',
        recipients: 'Hostway',
        countries: 'None',
        toms: 'ISO 27001',
      },
      {
        entity_name: 'Pine Labs LLC',
        representative_name: 'Eurorep Ltd',
        representative_contact: 'rep@eurorep.example',
        countries: 'USA',
        safeguards: 'SCCs module 4',
      },
    ],
  },
  {
    title: 'a German company’s table',
    sheets: {
      VVT: `
Verzeichnis der Verarbeitungstätigkeiten nach Art. 30 DSGVO
Verantwortlicher: | Kranich Reisen GmbH
Stand: | 30.09.2024

Lfd. Nr. | Bereich | Verfahren | Prozessverantwortlicher | Zweckbestimmung | Rechtsgrundlage | Betroffenengruppen | Datenarten | Art. 9 Daten (ja/nein) | Herkunft der Daten | Eingesetzte Software | Zugriffsberechtigte | Externe Empfänger | Auftragsverarbeiter | AV-Vertrag vorhanden | Drittlandtransfer | Rechtsgrundlage Drittlandtransfer | Regelfristen für die Löschung | Schutzbedarf | TOM | DSFA erforderlich | Information der Betroffenen
1 | Vertrieb | Reisebuchung | Frau Adler | Buchung von Reisen | Art. 6 Abs. 1 lit. b | Kunden | Stammdaten | nein | Kunde | Buchfix | Vertriebsteam | Hotels | Buchfix AG | ja | Türkei | Art. 49 Abs. 1 lit. b | 10 Jahre | normal | siehe Konzept | nein | Datenschutzhinweis
2 | Personal | Zeiterfassung | Herr Specht | Arbeitszeitnachweis | Art. 6 Abs. 1 lit. c | Beschäftigte | Zeiten | ja | Terminal | Stempelix | Personalbüro | keine | keine | entfällt | nein | entfällt | 2 Jahre | hoch | siehe Konzept | nein | Aushang`,
    },
    activities: [
      {
        activity_name: 'Reisebuchung',
        activity_owner: 'Frau Adler',
        purpose_processing: 'Buchung von Reisen',
        lawful_basis: 'Art. 6 Abs. 1 lit. b',
        data_subjects: 'Kunden',
        personal_data_processed: 'Stammdaten',
        recipients: 'Vertriebsteam\nHotels\nBuchfix AG',
        countries: 'Türkei',
        safeguards: 'Art. 49 Abs. 1 lit. b',
        retention_schedule: '10 Jahre',
        toms: 'siehe Konzept',
      },
      { activity_name: 'Zeiterfassung', recipients: 'Personalbüro', countries: 'None', safeguards: 'None' },
    ],
  },
  {
    title: 'an Irish agency’s register, a sheet to a unit, with numbered headings',
    sheets: {
      'Corporate Services': `
Record of Processing Activities - Corporate Services Unit | < | < | <
Prescribed by Article 30 | < | < | < | < | < | < | < | < | Helpful extra information | <
1. Sub-function | 2. Activity / Process | 3. Purposes of the processing | 4. Description of the categories of data subjects | 5. Description of the categories of personal data | 6. Categories of recipients to whom the personal data have been or will be disclosed, including recipients in third countries | 7. Transfers to a third country and documentation of suitable safeguards | 8. Envisaged time limits for erasure of the different categories of data | 9. Security measures referred to in Article 32(1) | 10. Article 6 basis | 11. Data Controller
Facilities | CCTV | Protect the building | Visitors | Images | Gardaí | No transfers | 28 days | Locked recorder | 6(1)(f) | The Agency`,
      Grants: `
Record of Processing Activities - Grants Unit | < | < | <
Prescribed by Article 30 | < | < | < | < | < | < | < | < | Helpful extra information | <
1. Sub-function | 2. Activity / Process | 3. Purposes of the processing | 4. Description of the categories of data subjects | 5. Description of the categories of personal data | 6. Categories of recipients to whom the personal data have been or will be disclosed, including recipients in third countries | 7. Transfers to a third country and documentation of suitable safeguards | 8. Envisaged time limits for erasure of the different categories of data | 9. Security measures referred to in Article 32(1) | 10. Article 6 basis | 11. Data Controller
Awards | Peer review | Choose projects | Applicants | CVs | Reviewers | Australia (SCCs) | 7 years | Portal login | 6(1)(e) | The Agency`,
    },
    activities: [
      {
        activity_name: 'CCTV',
        purpose_processing: 'Protect the building',
        data_subjects: 'Visitors',
        personal_data_processed: 'Images',
        recipients: 'Gardaí',
        countries: /^No/,
        retention_schedule: '28 days',
        toms: 'Locked recorder',
        lawful_basis: '6(1)(f)',
        entity_name: undefined,
      },
      { activity_name: 'Peer review', recipients: 'Reviewers', countries: /^Australia/ },
    ],
  },
  {
    title: 'a form with two tiers of headings over its parties',
    sheets: {
      'Fleet tracking': `
Processing record | < | < | <
Name of the processing | Fleet tracking | < | <
Our role | Processor | < | <

Parties | Identity | Contact details | <
^ | Name | Email | Phone
Controller | Swift Parcels Ltd | ops@swift.example | 01632 960010
Data protection officer | Ben Cole | dpo@swift.example | 01632 960011

Categories of processing | Collecting positions | < | <
Data subjects | Drivers | < | <
Transfers outside the EU | None | < | <
Security measures | Encryption | < | <`,
    },
    activities: [
      {
        activity_name: 'Fleet tracking',
        user_role: 'Processor',
        entity_name: 'Swift Parcels Ltd',
        entity_contact: /ops@swift[^]*960010/,
        dpo_name: 'Ben Cole',
        dpo_contact: /dpo@swift[^]*960011/,
        categories_of_processing: 'Collecting positions',
        data_subjects: 'Drivers',
        countries: 'None',
        toms: 'Encryption',
      },
    ],
  },
];

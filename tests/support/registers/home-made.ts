import type { Register } from './grid';

/** Invented registers of people who had no template, or changed theirs. */
export const HOME_MADE: Register[] = [
  {
    title: 'a school’s data map',
    sheets: {
      'Data map': `
Data set | Who is it about? | What do we hold? | Why do we need it? | How do we get it? | Lawful reason | Who can access it? | Is it shared externally? | If so, with whom? | Does it go outside the EEA? | Where is it kept? | Retention | Is the retention schedule followed? | What security is in place? | Person responsible | Actions needed
Attendance | Pupils | Marks, reasons for absence | Statutory returns | Teachers | Legal obligation | Office staff | Yes | Local authority | No | MIS | 3 years | Yes | Passwords | Office manager | None
Trips | Pupils, parents | Consent forms | Running trips safely | Parents | Public task | Trip leader | No | | No | Cabinet | End of trip | No | Locked | Deputy head | Shred old forms`,
    },
    activities: [
      {
        activity_name: 'Attendance',
        data_subjects: 'Pupils',
        personal_data_processed: 'Marks, reasons for absence',
        purpose_processing: 'Statutory returns',
        lawful_basis: 'Legal obligation',
        recipients: 'Office staff\nLocal authority',
        countries: 'None',
        retention_schedule: '3 years',
        toms: 'Passwords',
        activity_owner: 'Office manager',
      },
      { activity_name: 'Trips', recipients: 'Trip leader', retention_schedule: 'End of trip' },
    ],
  },
  {
    title: 'a town hall’s table',
    sheets: {
      Registre: `
N° | Service gestionnaire | Nom du traitement | Finalités | Base légale | Personnes concernées | Données collectées | Données sensibles | Logiciel | Hébergeur | Localisation des données | Destinataires internes | Destinataires externes | Sous-traitant(s) | Contrat de sous-traitance conforme | DUA | Sort final | Transfert hors UE | Sécurité physique | Sécurité logique | Exercice des droits | Date de MAJ
1 | Enfance | Cantine | Inscrire et facturer | Mission d'intérêt public | Élèves, parents | Identité, quotient familial | Allergies | Cantino | Nuage SA | France | Régie | Trésor public | Cantino SAS | Oui | 10 ans | Destruction | Non | Locaux fermés | Mots de passe | Accueil | 21/11/2023`,
    },
    activities: [
      {
        activity_name: 'Cantine',
        activity_owner: 'Enfance',
        purpose_processing: 'Inscrire et facturer',
        data_subjects: 'Élèves, parents',
        personal_data_processed: /^Identité, quotient familial\n.*Allergies$/,
        recipients: 'Régie\nTrésor public\nCantino SAS',
        retention_schedule: '10 ans',
        countries: 'None',
        toms: 'Locaux fermés\nMots de passe',
        last_updated: '2023-11-21',
      },
    ],
  },
  {
    title: 'a file with a database’s names for headings',
    sheets: {
      export: `
id | name | purposes | legal_bases | data_subject_categories | personal_data_categories | special_categories | recipient_categories | processors | has_third_country_transfer | third_countries | transfer_safeguards | retention_period | retention_trigger | security_measures | controller_name | dpo_email | created_at | updated_at
7 | Invoicing | Billing | contract | customers | name;address | false | accountant | Ledgerly | true | US | DPF | 10 years | end of year | TLS | Ourco Ltd | dpo@ourco.example | 2023-01-20 | 2024-02-21
8 | Rota | Planning shifts | contract | staff | name | false | | | false | | | 1 year | | SSO | Ourco Ltd | dpo@ourco.example | 2023-01-20 | 2024-02-21`,
    },
    activities: [
      {
        activity_name: 'Invoicing',
        purpose_processing: 'Billing',
        lawful_basis: 'contract',
        data_subjects: 'customers',
        personal_data_processed: 'name;address',
        recipients: 'accountant\nLedgerly',
        countries: 'US',
        safeguards: 'DPF',
        retention_schedule: /^10 years/,
        toms: 'TLS',
        last_updated: '2024-02-21',
      },
      { activity_name: 'Rota', countries: 'None' },
    ],
  },
  {
    title: 'a form with its answers before its labels',
    sheets: {
      Sheet1: `
► Processing activity | Visitor log | Processing activity
► Purpose | Knowing who is on site | Purpose
► Data subjects | Visitors | Data subjects
► Personal data | Name, car plate | Personal data
► Recipients | Fire brigade | Recipients
► Third countries | None | Third countries
► Retention | 3 months | Retention`,
    },
    activities: [
      {
        activity_name: 'Visitor log',
        purpose_processing: 'Knowing who is on site',
        data_subjects: 'Visitors',
        personal_data_processed: 'Name, car plate',
        recipients: 'Fire brigade',
        retention_schedule: '3 months',
      },
    ],
    warnings: [/labels stand after their answers/],
  },
  {
    title: 'a half-filled form with two columns of groups before its labels',
    sheets: {
      Sheet1: `
Part one | Basics | Processing activity | Parking
Part one | Basics | Purpose | Allotting spaces
Part one | Scope | Data subjects | Staff
Part one | Scope | Personal data | Car plate
Part two | Flows | Recipients
Part two | Flows | Third countries`,
    },
    activities: [
      {
        activity_name: 'Parking',
        purpose_processing: 'Allotting spaces',
        data_subjects: 'Staff',
        recipients: undefined,
      },
    ],
  },
  {
    title: 'a form with answers across cells, and small tables without numbers',
    sheets: {
      Webshop: `
Activity | Webshop
Purpose | Taking orders
Data subjects | Customers | Suppliers
Personal data | Name | Address | Email
Legal basis | Contract

Recipient | Purpose of disclosure | Contract
Parcelway | Delivery | Signed

Third country | Safeguard
India | SCCs
Japan | Adequacy

Retention | 7 years
Security measures | Encryption`,
    },
    activities: [
      {
        activity_name: 'Webshop',
        purpose_processing: 'Taking orders',
        data_subjects: 'Customers\nSuppliers',
        personal_data_processed: 'Name\nAddress\nEmail',
        lawful_basis: 'Contract',
        recipients: 'Parcelway',
        countries: 'India\nJapan',
        safeguards: 'India: SCCs\nJapan: Adequacy',
        retention_schedule: '7 years',
        toms: 'Encryption',
      },
    ],
  },
  {
    title: 'a club’s table in the Bavarian authority’s wording',
    sheets: {
      Verein: `
Verarbeitungstätigkeit | Ansprechpartner | Datum der Einführung | Zwecke der Verarbeitung | Kategorie betroffene Personen | Kategorie von personenbez. Daten | Kategorie von Empfängern | Drittlands-transfer | Löschfristen | Technische/ organisatorische Maßnahmen
Beitragsverwaltung | Herbert Bauer¶0123/456 | 22.02.2018 | Vereinsfinanzierung | Mitglieder | Bankverbindung | Steuerberater | Keine | 10 Jahre | Siehe IT-Sicherheitskonzept
Webseite | Max Meier | 28.02.2018 | Außendarstellung | Besucher | IP-Adressen | Keine | Keine | 30 Tage | HTTPS`,
    },
    activities: [
      {
        activity_name: 'Beitragsverwaltung',
        activity_owner: /^Herbert/,
        data_subjects: 'Mitglieder',
        personal_data_processed: 'Bankverbindung',
        recipients: 'Steuerberater',
        countries: 'None',
        retention_schedule: '10 Jahre',
        toms: 'Siehe IT-Sicherheitskonzept',
      },
      { activity_name: 'Webseite', recipients: 'None' },
    ],
  },
  {
    title: 'a group’s register, with columns on its processors and assessments',
    sheets: {
      RoPA: `
General | < | < | Processing | < | < | < | Processor | < | < | < | Transfer outside the EEA | < | < | DPIA | < | < | Retention | < | <
Legal entity | Process | Process owner | Purpose | Legal basis | Data subjects | Data categories | Name | Location | Purpose | DPA in place | Y/N | Country | Legal basis | Required | Owner | Comments | Period | Legal basis | Responsible
Norda AB | Expenses | CFO | Repaying costs | Contract | Employees | Receipts | Spendo | Ireland | Hosting | Yes | Y | USA | SCCs | No | DPO | Low risk | 7 years | Bookkeeping Act | IT`,
    },
    activities: [
      {
        activity_name: 'Expenses',
        activity_owner: 'CFO',
        purpose_processing: 'Repaying costs',
        lawful_basis: 'Contract',
        data_subjects: 'Employees',
        personal_data_processed: 'Receipts',
        recipients: 'Spendo',
        countries: 'USA',
        safeguards: 'SCCs',
        retention_schedule: /^7 years/,
      },
    ],
  },
  {
    title: 'a bank’s register, with wordy headings',
    sheets: {
      Inventory: `
Processing ID | Processing activity name | Processing activity description | Business purpose | Are we a controller, joint controller or processor? | Categories of data subjects (e.g. employees, customers) | Does the processing involve children's data? | Types of personal data processed | Purpose of sharing | Internal recipients | Third party name | Third party role | Country of processing | Countries data is transferred to | Appropriate safeguards | Justification for retention period | Data retention period | Legal basis for retention | Data security classification | Access controls | Encryption | Consent obtained? | Data owner email
P-01 | Card fraud checks | Scoring payments | Preventing fraud | Controller | Cardholders | No | Transactions | Investigation | Fraud team | Scorewell | Processor | Ireland | Singapore | BCRs | Limitation period | 6 years | AML Act | Confidential | RBAC | AES-256 | No | fraud@bank.example`,
    },
    activities: [
      {
        activity_name: 'Card fraud checks',
        user_role: 'Controller',
        purpose_processing: 'Preventing fraud',
        data_subjects: 'Cardholders',
        personal_data_processed: 'Transactions',
        recipients: /^Fraud team/,
        entity_name: 'Scorewell',
        countries: 'Singapore',
        safeguards: 'BCRs',
        retention_schedule: '6 years',
        lawful_basis: undefined,
        toms: /RBAC[^]*AES/,
      },
    ],
  },
  {
    title: 'a French processor’s register',
    sheets: {
      'Registre sous-traitant': `
Client (responsable de traitement) | Adresse du client | DPO du client | Représentant du client | Catégories de traitements effectués pour le compte du client | Sous-traitants ultérieurs | Transferts hors UE (pays) | Garanties | Mesures de sécurité | Date de fin de contrat
Optique Morel | 2 rue Neuve, Lille | Léa Petit | Néant | Hébergement, sauvegarde | Baie SAS | Néant | Sans objet | Chiffrement | 31/12/2026`,
    },
    activities: [
      {
        user_role: 'Processor',
        entity_name: 'Optique Morel',
        entity_contact: '2 rue Neuve, Lille',
        dpo_name: 'Léa Petit',
        categories_of_processing: 'Hébergement, sauvegarde',
        recipients: 'Baie SAS',
        countries: 'None',
        safeguards: 'None',
        toms: 'Chiffrement',
      },
    ],
  },
  {
    title: 'a questionnaire, with numbered questions',
    sheets: {
      Questionnaire: `
No. | Question | Response
1 | What is the name of the processing activity? | Staff survey
2 | Which department is responsible? | People team
3 | What is the purpose of the processing? | Measuring morale
4 | What is the lawful basis? | Legitimate interests
5 | Who are the data subjects? | Employees
6 | What personal data is collected? | Opinions, grade
7 | Is the data shared with anyone? | Yes
7a | If yes, who? | Pollwise Ltd
8 | Is any data transferred outside the UK? | Yes
8a | If yes, where? | Canada
9 | How long is the data kept? | 2 years
10 | How is the data kept secure? | Pseudonymised`,
    },
    activities: [
      {
        activity_name: 'Staff survey',
        activity_owner: 'People team',
        purpose_processing: 'Measuring morale',
        lawful_basis: 'Legitimate interests',
        data_subjects: 'Employees',
        personal_data_processed: 'Opinions, grade',
        recipients: 'Pollwise Ltd',
        countries: 'Canada',
        retention_schedule: '2 years',
        toms: 'Pseudonymised',
      },
    ],
  },
];

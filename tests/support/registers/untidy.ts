import type { Register } from './grid';

export const UNTIDY: Register[] = [
  {
    title: 'a header, a description of each column, and a row for each kind of data under one number',
    sheets: {
      Register: `
 | Record of Processing Activities
 | Organisation: | Kestrel Care | DPO: | Sam Oyelaran
 | No. | Process name | Department | Purpose | Data subjects | Data category | Retention | Processor | Country | Legal basis
 | Unique number | Short name of the process | The team that runs it | The reason for which the data is processed | The people to whom the data relates | The type of personal data | The time for which it is kept | Any supplier involved | Where the supplier is based | The Article 6 ground relied on
 | 1 | Care plans | Nursing | Planning care | Residents | Diagnosis | 8 years | Planwise | Ireland | Contract
 | 1 | Care plans | Nursing | Planning care | Residents | Next of kin | 1 year | Planwise | Ireland | Contract
 | 2 | Security monitoring | IT | Security | Staff | Log data | 90 days | - | - | Legitimate interests
 | Total | 2`,
    },
    activities: [
      {
        activity_name: 'Care plans',
        personal_data_processed: 'Diagnosis\nNext of kin',
        retention_schedule: /8 years[^]*1 year/,
        recipients: 'Planwise',
      },
      { activity_name: 'Security monitoring', activity_owner: 'IT', countries: undefined },
    ],
    warnings: [/Unique number/, /Total/],
  },
  {
    title: 'a form with hints in a third column, sections of questions, and no name but its sheet’s',
    sheets: {
      'Gift aid': `
Question | Answer | Notes for completion
About the processing
Purpose of the processing | Reclaiming tax on gifts | One sentence is enough
Lawful basis | Legal obligation | See the list on the intranet
Is special category data involved? | No | Health, religion and so on
People and data
Categories of data subjects | Donors |
Categories of personal data | Name, address | Be specific
Sharing
Recipients | Tax office | Include processors
Are there transfers to third countries? | No |
If yes, which countries? | |
Retention period | 6 years | From the schedule`,
      Lottery: `
Question | Answer | Notes for completion
About the processing
Purpose of the processing | Running the weekly draw | One sentence is enough
Lawful basis | Contract | See the list on the intranet
Is special category data involved? | No | Health, religion and so on
People and data
Categories of data subjects | Players |
Categories of personal data | Date of birth | Be specific
Sharing
Recipients | Third party processors | Include processors
Are there transfers to third countries? | Yes |
If yes, which countries? | Australia |
Retention period | 3 years | From the schedule`,
    },
    activities: [
      {
        activity_name: 'Gift aid',
        purpose_processing: 'Reclaiming tax on gifts',
        personal_data_processed: 'Name, address',
        countries: 'None',
      },
      {
        activity_name: 'Lottery',
        recipients: 'Third party processors',
        countries: 'Australia',
        retention_schedule: '3 years',
      },
    ],
  },
  {
    title: 'a form whose options have their ticks in cells of their own',
    sheets: {
      Formular: `
Verarbeitungstätigkeit: Bewerbungen
Verantwortlicher | Name | Stadtwerke Aue
 | Straße | Am Wehr 1
Datenschutzbeauftragte | Name | Kim Sommer
Zwecke der Verarbeitung | Auswahl von Personal
Betroffene Personen | x | Bewerber
 | | Kunden
 | x | Praktikanten
Datenkategorien | ☒ | Lebenslauf
 | ☐ | Bankdaten
Empfänger | intern | Personalrat
 | extern | Arbeitsagentur
Drittlandübermittlung | nein
Löschfristen | 6 Monate`,
    },
    activities: [
      {
        activity_name: 'Bewerbungen',
        user_role: 'Controller',
        entity_name: undefined,
        data_subjects: 'Bewerber\nPraktikanten',
        personal_data_processed: 'Lebenslauf',
        recipients: 'intern: Personalrat\nextern: Arbeitsagentur',
        countries: 'None',
        retention_schedule: '6 Monate',
      },
    ],
  },
  {
    title: 'labels and answers in the same cells',
    sheets: {
      Fiches: `
Traitement : Cantine
Finalité : Facturer les repas
Personnes concernées : Élèves
Données : Allergies, présence
Conservation : 1 an

Traitement : Transport
Finalité : Organiser les circuits
Personnes concernées : Élèves
Données : Adresse
Outil : Carte papier
Conservation : 2 ans`,
    },
    activities: [
      { activity_name: 'Cantine', personal_data_processed: 'Allergies, présence', retention_schedule: '1 an' },
      { activity_name: 'Transport', personal_data_processed: 'Adresse', comments: /Outil: Carte papier/ },
    ],
  },
  {
    title: 'three tiers of headings, with yes and no under them',
    sheets: {
      Registre: `
Obligatoire | < | < | < | < | < | < | < | Facultatif
Identification | < | Personnes concernées | < | Données | < | Transferts hors UE | < | Suivi
Nom | Finalité | Salariés | Clients | Catégories | Durée | Oui/Non | Pays | Prochaine revue
Téléphonie | Gérer les lignes | Oui | Non | Numéros appelés | 1 an | Non | | 2027-02-01
Assistance | Répondre aux demandes | Non | Oui | Messages | 2 ans | Oui | Sénégal | à définir`,
    },
    activities: [
      {
        activity_name: 'Téléphonie',
        data_subjects: 'Salariés',
        personal_data_processed: 'Numéros appelés',
        retention_schedule: '1 an',
        countries: 'None',
        review_date: '2027-02-01',
      },
      { activity_name: 'Assistance', data_subjects: 'Clients', countries: 'Sénégal', comments: /à définir/ },
    ],
    warnings: [/“à définir” under “Prochaine revue” is not a whole date/],
  },
  {
    title: 'numbered activities in columns, with empty ones to spare and a sheet of vendors',
    sheets: {
      Cover: `
Company | Pipit Apps
Version | 3`,
      Controller: `
 | Activity 1 | Activity 2 | Activity 3
Name of processing | Beta testing | Invoices |
Purpose | Finding faults | Getting paid |
Data subjects | Testers | Customers |
Personal data | Crash logs | Address |
Retention | 6 months | 10 years |`,
      Processors: `
Name | Purpose | Data categories | Country
Cloudline | Hosting | All | USA`,
    },
    activities: [
      { activity_name: 'Beta testing', user_role: 'Controller', retention_schedule: '6 months' },
      { activity_name: 'Invoices', purpose_processing: 'Getting paid' },
    ],
    warnings: [/“Cover”, “Processors”/],
  },
  {
    title: 'the specification’s own field names',
    sheets: {
      Sheet1: `
cropa_id | entity_name | user_role | last_updated | entity_contact | dpo_name | dpo_contact | representative_name | representative_contact | data_subjects | personal_data_processed | recipients | countries | safeguards | toms | retention_schedule | purpose_processing | categories_of_processing | comments
7 | Fern Ltd | Processor | 2026-01-02 | 1 Quay | Ada | ada@fern.example | Fern BV | rep@fern.example | Users | Logs | Host | India | SCCs | VPN | 1 year | Support | Access | Check
8 | Moss GmbH | Controller | 2026-01-03 | Weg 1 | Bo | bo@moss.example | | | Staff | Pay | Bank | | | Safe | 6 years | Payroll | |`,
    },
    activities: [
      {
        entity_name: 'Fern Ltd',
        user_role: 'Processor',
        last_updated: '2026-01-02',
        entity_contact: '1 Quay',
        dpo_contact: 'ada@fern.example',
        representative_name: 'Fern BV',
        categories_of_processing: 'Access',
        comments: /^Check/,
      },
      { entity_name: 'Moss GmbH', user_role: 'Controller', dpo_name: 'Bo', purpose_processing: 'Payroll' },
    ],
  },
  {
    title: 'a processor’s form, with a table of its clients’ details',
    sheets: {
      Fiche: `
Registre du sous-traitant

Acteurs | Nom | Adresse | Adresse mél
Sous-traitant | Atelier Numérique | 8 rue Haute | nous@exemple.test
Responsable de traitement | Clinique du Parc | 2 allée Verte | rt@exemple.test
Représentant | Cabinet Lenoir | | rep@exemple.test

Catégories de traitements | Numérisation des dossiers
Transferts hors UE | Aucun
Mesures de sécurité | Locaux sous alarme`,
    },
    activities: [
      {
        user_role: 'Processor',
        entity_name: 'Clinique du Parc',
        entity_contact: '2 allée Verte\nrt@exemple.test',
        representative_name: 'Cabinet Lenoir',
        recipients: undefined,
        countries: 'None',
        toms: 'Locaux sous alarme',
      },
    ],
  },
];

import type { Register } from './grid';

/** Invented registers from further trades, each in its own words. */
export const SECTORS: Register[] = [
  {
    title: 'a charity’s information audit',
    sheets: {
      Audit: `
Area of work | Processing | Data subject(s) | Personal data held | Sensitive data held | Source | Purpose | Lawful basis | Condition for sensitive data | Storage | Access | Shared with | Overseas | Retention period | Security | Review date
Fundraising | Gift aid | Donors | Name, address | None | Donor | Reclaiming tax | Legal obligation | N/A | CRM | Finance team | Tax office | No | 6 years | 2FA | 30/06/2025
Services | Helpline | Callers | Phone number | Health | Caller | Giving advice | Legitimate interests | Counselling | Case notes | Advisers | Nobody | No | 2 years | 2FA | 30/06/2025`,
    },
    activities: [
      {
        activity_name: 'Gift aid',
        activity_owner: 'Fundraising',
        data_subjects: 'Donors',
        personal_data_processed: 'Name, address',
        purpose_processing: 'Reclaiming tax',
        lawful_basis: 'Legal obligation',
        recipients: /Tax office/,
        countries: 'None',
        retention_schedule: '6 years',
        toms: '2FA',
        review_date: '2025-06-30',
      },
      { activity_name: 'Helpline', personal_data_processed: /Health/, article_9_condition: 'Counselling' },
    ],
  },
  {
    title: 'a hospital’s asset register',
    sheets: {
      IAR: `
Asset No | Information Asset Name | Description of asset | Division | Information Asset Owner (IAO) | Information Asset Administrator | Purpose for holding the asset | Who is the information about | Type of information | Lawful basis (Article 6) | Special category condition (Article 9) | Data Controller | Data Processor | Organisations shared with | International transfers | Retention (Records Management Code) | Security controls | Business critical
A1 | Radiology archive | Images and reports | Diagnostics | Chief radiographer | Archive manager | Diagnosis | Patients | Scans | 6(1)(e) | 9(2)(h) | The Trust | Scanvault | GPs | None | 8 years | Smartcards | Yes`,
    },
    activities: [
      {
        activity_name: 'Radiology archive',
        activity_owner: 'Chief radiographer',
        purpose_processing: 'Diagnosis',
        data_subjects: 'Patients',
        personal_data_processed: 'Scans',
        lawful_basis: '6(1)(e)',
        article_9_condition: '9(2)(h)',
        recipients: 'Scanvault\nGPs',
        countries: 'None',
        retention_schedule: '8 years',
        toms: 'Smartcards',
        entity_name: undefined,
      },
    ],
  },
  {
    title: 'an Austrian firm’s table',
    sheets: {
      Verzeichnis: `
Nr. | Datenanwendung | Zweck und Beschreibung | Kreis der Betroffenen | Datenkategorien | Rechtliche Grundlage | Übermittlungsempfänger | Empfänger in Drittstaaten | Geeignete Garantien | Aufbewahrungsdauer | Datensicherheitsmaßnahmen
1 | Rechnungswesen | Buchführung | Kunden, Lieferanten | Name, UID | Gesetzliche Pflicht | Finanzamt | keine | - | 7 Jahre | Zutrittskontrolle
2 | Newsletter | Werbung | Abonnenten | E-Mail | Einwilligung | Versanddienst | USA | DPF | bis Widerruf | Verschlüsselung`,
    },
    activities: [
      {
        activity_name: 'Rechnungswesen',
        purpose_processing: 'Buchführung',
        data_subjects: 'Kunden, Lieferanten',
        personal_data_processed: 'Name, UID',
        lawful_basis: 'Gesetzliche Pflicht',
        recipients: 'Finanzamt',
        countries: 'None',
        retention_schedule: '7 Jahre',
        toms: 'Zutrittskontrolle',
      },
      { activity_name: 'Newsletter', countries: 'USA', safeguards: 'DPF' },
    ],
  },
  {
    title: 'a form after the CNIL’s booklet for small firms',
    sheets: {
      'Activité 1': `
Fiche de registre de l'activité | Gestion des clients
Date de création de la fiche | 15/03/2021
Nom du logiciel ou de l'application | Factura

Objectifs poursuivis
Suivi des commandes

Catégories de personnes concernées
Clients

Catégories de données collectées
☒ État civil ☐ Vie personnelle ☒ Informations financières

Des données sensibles sont-elles traitées ? | Non

Durées de conservation des catégories de données
5 ans

Catégories de destinataires des données
Destinataires internes | Comptabilité
Sous-traitants | Factura SAS

Des données personnelles sont-elles transmises hors de l'Union européenne ? | Oui
Si oui, vers quel(s) pays : | Canada

Mesures de sécurité
☒ Sauvegarde ☐ Chiffrement`,
    },
    activities: [
      {
        activity_name: 'Gestion des clients',
        purpose_processing: 'Suivi des commandes',
        data_subjects: 'Clients',
        personal_data_processed: 'État civil\nInformations financières',
        retention_schedule: '5 ans',
        recipients: 'Comptabilité\nFactura SAS',
        countries: 'Canada',
        toms: 'Sauvegarde',
      },
    ],
  },
  {
    title: 'a software firm’s two registers',
    sheets: {
      'As controller': `
# | Activity | Owner | Purpose | Legal basis | Data subjects | Data categories | Systems | Recipients | Third-country transfer | Safeguards | Retention | TOMs
1 | Hiring | People lead | Choosing staff | Pre-contract | Candidates | CV | Hirely | Interviewers | Yes - US | SCCs | 6 months | See Annex II`,
      'As processor': `
# | Customer | Customer contact | Customer DPO | Service provided | Data subjects | Data categories | Subprocessors | Third-country transfer | Safeguards | TOMs
1 | Oakline plc | it@oakline.example | Mia Lund | Hosting | End users | Logins | Cloudbarn | No | n/a | See Annex II`,
    },
    activities: [
      {
        activity_name: 'Hiring',
        user_role: 'Controller',
        recipients: 'Interviewers',
        countries: /US$/,
        safeguards: 'SCCs',
        retention_schedule: '6 months',
      },
      {
        user_role: 'Processor',
        entity_name: 'Oakline plc',
        entity_contact: 'it@oakline.example',
        dpo_name: 'Mia Lund',
        categories_of_processing: 'Hosting',
        recipients: 'Cloudbarn',
        countries: 'None',
      },
    ],
  },
  {
    title: 'a European body’s record',
    sheets: {
      Record: `
Nr. | Item | Explanation
1 | Last update of this record | 19/09/2023
2 | Reference number | R-14
3 | Name of the processing operation | Event registration
4 | Name and contact details of controller | Events Unit, events@body.example
5 | Name and contact details of DPO | dpo@body.example
6 | Name and contact details of processor (where applicable) | Ticketo BV
7 | Purpose of the processing | Organising conferences
8 | Description of categories of persons whose data are processed | Participants
9 | List of data categories | Name, diet
10 | Time limit for keeping the data | 1 year
11 | Recipients of the data | Caterer
12 | Are there any transfers of personal data to third countries or international organisations? | No
13 | General description of security measures | Restricted drive`,
    },
    activities: [
      {
        activity_name: 'Event registration',
        purpose_processing: 'Organising conferences',
        data_subjects: 'Participants',
        personal_data_processed: 'Name, diet',
        retention_schedule: '1 year',
        recipients: /Caterer/,
        countries: 'None',
        toms: 'Restricted drive',
        last_updated: '2023-09-19',
      },
    ],
  },
  {
    title: 'a retailer’s register, with ticks for the lawful basis',
    sheets: {
      ROPA: `
Process | Purpose | Individuals | Data | Lawful basis | < | < | < | Disclosed to | Non-EEA countries | Kept for | Protection
^ | ^ | ^ | ^ | Consent | Contract | Legal obligation | Legitimate interests | ^ | ^ | ^ | ^
Loyalty | Rewards | Members | Purchases | X | | | X | Mailing house | None | 3 years | Tokens
Deliveries | Shipping | Buyers | Address | | X | | | Courier | None | 1 year | TLS`,
    },
    activities: [
      {
        activity_name: 'Loyalty',
        data_subjects: 'Members',
        personal_data_processed: 'Purchases',
        lawful_basis: 'Consent\nLegitimate interests',
        recipients: 'Mailing house',
        countries: 'None',
        retention_schedule: '3 years',
        toms: 'Tokens',
      },
      { activity_name: 'Deliveries', lawful_basis: 'Contract' },
    ],
  },
  {
    title: 'a Swiss firm’s table',
    sheets: {
      Bearbeitungsverzeichnis: `
Bearbeitungstätigkeit | Verantwortliche Stelle | Bearbeitungszweck | Kategorien betroffener Personen | Kategorien bearbeiteter Personendaten | Kategorien der Empfängerinnen und Empfänger | Aufbewahrungsdauer | Massnahmen zur Datensicherheit | Bekanntgabe ins Ausland (Staat) | Garantien
Lohn | Alpin AG | Lohnzahlung | Mitarbeitende | Lohndaten | Ausgleichskasse | 10 Jahre | Backup | Indien | Standardklauseln`,
    },
    activities: [
      {
        activity_name: 'Lohn',
        purpose_processing: 'Lohnzahlung',
        data_subjects: 'Mitarbeitende',
        personal_data_processed: 'Lohndaten',
        recipients: 'Ausgleichskasse',
        retention_schedule: '10 Jahre',
        toms: 'Backup',
        countries: 'Indien',
        safeguards: 'Standardklauseln',
      },
    ],
  },
];

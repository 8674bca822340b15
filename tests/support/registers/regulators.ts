import type { Register } from './grid';

/** Invented activities in the layouts that supervisory authorities publish. */
export const REGULATORS: Register[] = [
  {
    title: 'the ICO’s controller layout, with all its columns and a row for each kind of data',
    sheets: {
      Controller: `
Controller | < | < | < | < | < | < | <
Name and contact details | < | | Data Protection Officer (if applicable) | < | | Representative (if applicable) | <
Name | Fenwick Boats Ltd | | Name | Ida Marsh | | Name | N/A
Address | 2 Quay Road, Hull | | Address | 2 Quay Road, Hull | | Address | N/A
Email | info@fenwick.example | | Email | dpo@fenwick.example | | Email | N/A
Telephone | 01632 960001 | | Telephone | 01632 960002 | | Telephone | N/A

Article 30 Record of Processing Activities | < | < | < | < | < | < | < | < | < | < | Privacy Notices | < | < | < | < | < | < | Consent | Access Requests | Data Protection Impact Assessments | < | < | Personal Data Breaches | < | Data Protection Act 2018 - Special Category or Criminal Conviction and Offence data | < | < | < | < | <
Business function | Purpose of processing | Name and contact details of joint controller (if applicable) | Categories of individuals | Categories of personal data | Categories of recipients | Link to contract with processor | Names of third countries or international organisations that personal data are transferred to (if applicable) | Safeguards for exceptional transfers of personal data to third countries or international organisations (if applicable) | Retention schedule (if possible) | General description of technical and organisational security measures (if possible) | Article 6 lawful basis for processing personal data | Article 9 condition for processing special category data | Legitimate interests for the processing (if applicable) | Link to record of legitimate interests assessment (if applicable) | Rights available to individuals | Existence of automated decision-making, including profiling (if applicable) | The source of the personal data (if applicable) | Link to record of consent | Location of personal data | Data Protection Impact Assessment required? | Data Protection Impact Assessment progress | Link to Data Protection Impact Assessment | Has a personal data breach occurred? | Link to record of personal data breach | Data Protection Act 2018 Schedule 1 Condition for processing | GDPR Article 6 lawful basis for processing | Link to retention and erasure policy document | Is personal data retained and erased in accordance with the policy document? | Reasons for not adhering to policy document (if applicable)
Finance | Payroll | N/A | Employees | Contact details | Tax office | N/A | N/A | N/A | 5 years after leaving | Encrypted storage | Article 6(1)(c) - legal obligation | N/A | N/A | N/A | Access and rectification | No | Data subject | N/A | Pay system | No | N/A | N/A | No | N/A | N/A | N/A | N/A | N/A | N/A
Finance | Payroll | N/A | Employees | Bank details | Bank | N/A | N/A | N/A | 3 months after leaving | Encrypted storage | Article 6(1)(b) - contract | N/A | N/A | N/A | Access and rectification | No | Data subject | N/A | Pay system | No | N/A | N/A | No | N/A | N/A | N/A | N/A | N/A | N/A
Human Resources | Sickness records | N/A | Employees | Health | Occupational doctor | Link | India | Standard clauses | 6 years | Access controls | Article 6(1)(b) - contract | Article 9(2)(b) - employment | N/A | N/A | Access | No | Controller | N/A | HR system | Yes | Completed | Link | No | N/A | Sch.1, Pt.1, 1 - Employment | Article 6(1)(b) - contract | Link | Yes | N/A`,
    },
    activities: [
      {
        name: 'Payroll',
        user_role: 'Controller',
        activity_owner: 'Finance',
        purpose_processing: 'Payroll',
        data_subjects: 'Employees',
        personal_data_processed: 'Contact details',
        recipients: 'Tax office',
        countries: 'None',
        safeguards: 'None',
        retention_schedule: '5 years after leaving',
        toms: 'Encrypted storage',
        lawful_basis: 'Article 6(1)(c) - legal obligation',
        dpo_name: undefined,
      },
      {
        purpose_processing: 'Payroll',
        personal_data_processed: 'Bank details',
        retention_schedule: '3 months after leaving',
      },
      {
        name: 'Sickness records',
        personal_data_processed: 'Health',
        recipients: 'Occupational doctor',
        countries: 'India',
        safeguards: 'Standard clauses',
        retention_schedule: '6 years',
        lawful_basis: 'Article 6(1)(b) - contract',
        article_9_condition: /^Article 9\(2\)\(b\)/,
      },
    ],
  },
  {
    title: 'the ICO’s processor layout',
    sheets: {
      Processor: `
Processor | < | < | < | < | < | < | <
Name and contact details | < | | Data Protection Officer (if applicable) | < | | Representative (if applicable) | <
Name | Inkwell Mailing Ltd | | Name | Tom Reed | | Name |
Address | 9 Mill Lane, Leeds | | Address | 9 Mill Lane, Leeds | | Address |
Email | post@inkwell.example | | Email | dpo@inkwell.example | | Email |
Telephone | 01632 960003 | | Telephone | 01632 960004 | | Telephone |

Article 30 Record of Processing Activities | < | < | < | < | < | <
Link to contract with controller | Name and contact details of controller | Name and contact details of controller's representative (if applicable) | Categories of processing | Names of third countries or international organisations that personal data are transferred to (if applicable) | Safeguards for exceptional transfers of personal data to third countries or international organisations (if applicable) | General description of technical and organisational security measures (if possible)
Link | Harbour Books Ltd, 4 Dock Street, Bristol, privacy@harbour.example | N/A | Printing and posting | N/A | N/A | Locked print room
Link | Maple Teas Inc¶12 King Street, Toronto¶legal@maple.example | Repco BV, Utrecht, rep@repco.example | Bulk email | Canada | Adequacy | Encrypted transfer`,
    },
    activities: [
      {
        user_role: 'Processor',
        entity_name: 'Harbour Books Ltd',
        entity_contact: /privacy@harbour/,
        categories_of_processing: 'Printing and posting',
        countries: 'None',
        toms: 'Locked print room',
      },
      {
        entity_name: 'Maple Teas Inc',
        entity_contact: /King Street/,
        representative_name: 'Repco BV',
        representative_contact: /rep@repco/,
        countries: 'Canada',
        safeguards: 'Adequacy',
      },
    ],
  },
  {
    title: 'the CNIL’s older model',
    sheets: {
      'Liste des traitements': `
Identification du traitement | < | < | < | Acteurs | Finalité du traitement | Transferts hors UE ? | Données sensibles ?
Nom / sigle | N° / REF | Date de création | Dernière mise à jour | Responsable du traitement | Finalité principale | Oui / non | Oui/non
Badges | ref-001 | 14/03/2018 | 20/05/2019 | Verrerie Lenoir | Contrôler les accès | Oui | Non`,
      'ref-001': `
Fiche de registre | < | < | < | < | < | ref-001

Description du traitement | < | < | < | < | < | <
Nom / sigle | Badges | < | < | < | < | <
N° / REF | ref-001 | < | < | < | < | <
Date de création | 14/03/2018 | < | < | < | < | <
Mise à jour | 20/05/2019 | < | < | < | < | <

Acteurs | Nom | Adresse | CP | Ville | Pays | Tel
Responsable du traitement | Verrerie Lenoir | 3 rue du Four | 54000 | Nancy | France | 01 99 00 00 01
Délégué à la protection des données | Anne Roux | 3 rue du Four | 54000 | Nancy | France | 01 99 00 00 02
Représentant
Responsable(s) conjoint(s) | Parc Est SAS | 5 rue Haute | 54000 | Nancy | France | 01 99 00 00 03

Finalité(s) du traitement effectué | < | < | < | < | < | <
Finalité principale | Contrôler les accès | < | < | < | < | <
Sous-finalité 1 | Compter les présents | < | < | < | < | <
Sous-finalité 2

Mesures de sécurité | < | < | < | < | < | <
Mesures de sécurité techniques | Chiffrement | < | < | < | < | <
Mesures de sécurité organisationnelles | Habilitations | < | < | < | < | <

Catégories de données personnelles concernées | Description | < | < | Délai d'effacement | < | <
Etat civil, identité, données d'identification, images… | Nom, photo | < | < | 5 ans | < | <
Vie personnelle (habitudes de vie, situation familiale, etc.)
Données de connexion (adresse IP, logs, etc.) | Passages | < | < | 3 mois | < | <

Données sensibles | Description | < | < | Délai d'effacement | < | <
Données révélant l'origine raciale ou ethnique
Données concernant la santé

Catégories de personnes concernées | Description | < | < | < | < | <
Catégorie de personnes 1 | Salariés | < | < | < | < | <
Catégorie de personnes 2 | Visiteurs | < | < | < | < | <

Destinataires | Description | < | < | Type de destinataire | < | <
Destinataire 1 | Gardiennage | < | < | Sous-traitants | < | <
Destinataire 2

Tranferts hors UE | Destinataire | Pays | Type de Garanties | < | Lien vers le doc | <
Organisme destinataire 1 | Badgeo Ltd | Maroc | Clauses contractuelles types | < | contrat.pdf | <
Organisme destinataire 2`,
    },
    activities: [
      {
        activity_name: 'Badges',
        purpose_processing: 'Contrôler les accès\nCompter les présents',
        entity_name: 'Parc Est SAS',
        dpo_name: undefined,
        data_subjects: 'Salariés\nVisiteurs',
        personal_data_processed: /Nom, photo\n.*Passages$/,
        retention_schedule: /5 ans\n.*3 mois$/,
        recipients: /Gardiennage/,
        countries: 'Maroc',
        safeguards: 'Clauses contractuelles types',
        toms: /Chiffrement\n.*Habilitations$/,
        last_updated: '2019-05-20',
      },
    ],
  },
  {
    title: 'a form whose blocks have their columns in another order',
    sheets: {
      Fidélité: `
Description du traitement | < | < | <
Nom du traitement | Carte de fidélité | < | <
Mise à jour du traitement | 25/01/2024 | < | <

Finalité(s) du traitement effectué | < | < | <
Finalité principale | Récompenser les achats | < | <

Catégories de données personnelles concernées | Durée de conservation | Description | <
État civil, identité, données d'identification, images… | 3 ans | Nom, courriel | <

Catégories de personnes concernées | Précisions | Description | <
Catégorie de personnes 1 | Majeurs seulement | Clients | <

Précisions | Destinataires | Type de destinataire | <
Routeur de courriels | Destinataire 1 | Sous-traitants | <

Pays | Type de Garanties | Destinataire | Transferts hors UE
Tunisie | Clauses contractuelles types | Appels SARL | Organisme destinataire 1

Mesures de sécurité | Type de mesure de sécurité | Précisions | <
Mesure de sécurité 1 | Sauvegarde des données | Chaque nuit | <`,
    },
    activities: [
      {
        activity_name: 'Carte de fidélité',
        purpose_processing: 'Récompenser les achats',
        personal_data_processed: /Nom, courriel$/,
        retention_schedule: /3 ans$/,
        data_subjects: /Clients/,
        recipients: /Routeur/,
        countries: 'Tunisie',
        safeguards: 'Clauses contractuelles types',
        toms: /^Sauvegarde.*Chaque nuit/,
      },
    ],
  },
  {
    title: 'the German authorities’ form',
    sheets: {
      Vorblatt: `
Verzeichnis von Verarbeitungstätigkeiten Verantwortlicher gem. Artikel 30 Abs. 1 DSGVO | <
Angaben zum Verantwortlichen | <
Name | Brenner Holzbau GmbH
Straße | Am Bach 4
Ort | Kassel
E-Mail-Adresse | info@brenner.example
Angaben zur Person des Datenschutzbeauftragten | <
Name, Vorname | Vogt, Lena
E-Mail-Adresse | dsb@brenner.example`,
      'VT 1': `
Verarbeitungstätigkeit: | < | lfd. Nr.: 1
Benennung: | Bewerbermanagement | <
Datum der Einführung: | 25.05.2018 | <
Datum der letzten Änderung: | 17.02.2024 | <
Verantwortliche Fachabteilung¶Ansprechpartner¶Telefon¶E-Mail-Adresse¶(Art. 30 Abs. 1 S. 2 lit. a) | Personalabteilung | <
Zwecke der Verarbeitung¶(Art. 30 Abs. 1 S. 2 lit. b) | Auswahl von Bewerbern | <
Optional: Name des eingesetzten Verfahrens | Talentbox | <
Beschreibung der Kategorien betroffener Personen¶(Art. 30 Abs. 1 S. 2 lit. c) | ☐ Beschäftigte¶☒ Bewerber¶☐ Kunden | <
Beschreibung der Kategorien von personenbezogenen Daten¶(Art. 30 Abs. 1 S. 2 lit. c) | Lebenslauf, Zeugnisse | <
^ | Besondere Kategorien personenbezogener Daten (Art. 9): | Schwerbehinderung
Kategorien von Empfängern, gegenüber denen die personenbezogenen Daten offen gelegt worden sind oder noch werden¶(Art. 30 Abs. 1 S. 2 lit. d) | intern (Zugriffsberechtigte) | Betriebsrat
^ | extern | Personalberater
ggf. Übermittlungen von personenbezogenen Daten an ein Drittland oder an eine internationale Organisation¶(Art. 30 Abs. 1 S. 2 lit. e) | ☐ Datenübermittlung findet nicht statt und ist auch nicht geplant¶☒ Datenübermittlung findet wie folgt statt: USA | <
Nennung der konkreten Datenempfänger | Talentbox Inc. | <
Dokumentation geeigneter Garantien | Standardvertragsklauseln | <
Fristen für die Löschung der verschiedenen Datenkategorien¶(Art. 30 Abs. 1 S. 2 lit. f) | 6 Monate nach Absage | <
Technische und organisatorische Maßnahmen (TOM) gemäß Art. 32 Abs. 1 DSGVO¶(Art. 30 Abs. 1 S. 2 lit. g) | Rollenkonzept | <`,
    },
    activities: [
      {
        activity_name: 'Bewerbermanagement',
        activity_owner: 'Personalabteilung',
        purpose_processing: 'Auswahl von Bewerbern',
        data_subjects: 'Bewerber',
        personal_data_processed: /^Lebenslauf[^]*Schwerbehinderung/,
        recipients: /Betriebsrat[^]*Personalberater[^]*Talentbox Inc/,
        countries: /USA$/,
        safeguards: 'Standardvertragsklauseln',
        retention_schedule: '6 Monate nach Absage',
        toms: 'Rollenkonzept',
        last_updated: '2024-02-17',
      },
    ],
  },
  {
    title: 'a Belgian register, with a row of explanations under its headings',
    sheets: {
      Registre: `
Processus opérationnel / traitement | < | < | Description fonctionnelle du traitement | < | < | Données utilisées et personnes concernées | < | < | < | < | Sous-traitant | < | Échange de données | < | < | < | Technologie | Risque & mesures de sécurité | < | Statut | <
Numéro | Nom | Propriétaire du processus | Finalité du traitement | Fondement du traitement | Type de traitement | Catégorie de données fonctionnelle | Catégorie de données RGPD | Catégories de personnes concernées | Délai de conservation | Source authentique | Nom | N° du contrat | Catégorie(s) de données | Catégorie(s) de destinataires | Pays tiers / organisation internationale | Documents garanties appropriées | Description | Risque | Description des mesures de sécurité | Date de début du traitement | Date de mise à jour
Indiquez un numéro unique | Indiquez le nom du processus | Indiquez le service qui en répond | Décrivez pourquoi les données sont traitées | Choisissez dans la liste | Choisissez dans la liste | Indiquez les catégories | Indiquez si elles sont sensibles | Indiquez de qui il s'agit | Indiquez le délai | Indiquez la source | Indiquez le nom | | | Indiquez à qui elles sont transmises | Le cas échéant | Le cas échéant | | | Décrivez les mesures
1 | Gestion des membres | Secrétariat | Percevoir les cotisations | Contrat | Normal | Identification | Non | Membres | 2 ans | Le membre | Cotisoft SRL | C-12 | Identification | Fédération | Aucun | | Application web | Faible | Mots de passe | 15/01/2019 | 23/06/2023
2 | Stages | Direction sportive | Inscrire les enfants | Consentement | Normal | Coordonnées | Données de santé | Enfants | 1 an | Les parents | | | | Assureur | Suisse | Adéquation | Tableur | Moyen | Armoire fermée | 15/01/2020 | 23/06/2023`,
    },
    activities: [
      {
        activity_name: 'Gestion des membres',
        activity_owner: 'Secrétariat',
        purpose_processing: 'Percevoir les cotisations',
        lawful_basis: 'Contrat',
        personal_data_processed: 'Identification',
        data_subjects: 'Membres',
        retention_schedule: '2 ans',
        recipients: /^(Cotisoft SRL\nFédération|Fédération\nCotisoft SRL)$/,
        countries: 'None',
        toms: 'Mots de passe',
        last_updated: '2023-06-23',
      },
      {
        activity_name: 'Stages',
        personal_data_processed: /Coordonnées\n.*santé/,
        countries: 'Suisse',
        safeguards: 'Adéquation',
      },
    ],
  },
];

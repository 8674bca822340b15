import type { Register } from './grid';

const form = (name, reference, purpose, people) => `
Fiche de registre | | | | | ${reference} | | ► Aide en ligne
Description du traitement | | | | | | | ► Glossaire
Nom du traitement | ${name} | < | < | < | < | | ► Durées de conservation
N° / RÉF | ${reference}

Acteurs | Nom | Adresse | Ville | Téléphone | Adresse mél
Responsable du traitement | Maëlle Roux | 3 quai Nord | Brest | 02 00 00 00 00 | mr@exemple.test
Délégué à la protection des données | Yann Riou | | | | dpo@exemple.test

Finalité(s) du traitement effectué
Finalité principale | ${purpose}
Sous-finalité 1

Catégories de données personnelles concernées | Description | < | Durée de conservation
Identité | Nom, prénom | < | 3 ans
Données de connexion (adresse IP, journaux) | Journaux du site | < | 6 mois
Données de localisation

Catégories de personnes concernées | Description | < | Précisions
Catégorie de personnes 1 | ${people} | < | Majeurs
Catégorie de personnes 2 | Sélectionnez une valeur

Transferts hors UE | Destinataire | Pays | Type de garanties
Organisme 1 | ${name && 'Centre d’appels Atlas | Maroc | Clauses types'}`;

export const FRENCH: Register[] = [
  {
    title: 'a list with a form for each activity, a blank form and a tutorial',
    sheets: {
      'Mode d’emploi': `
Finalité | Le but poursuivi par le traitement
Personnes concernées | Les personnes dont vous avez les données
Destinataires | Ceux qui reçoivent les données
Durée de conservation | Le temps pendant lequel elles sont gardées`,
      Liste: `
Coordonnées du responsable | Nom : | Voiles du Ponant
Identification du traitement | < | < | Finalité du traitement | Données sensibles ?
Nom du traitement | N° / RÉF | Dernière mise à jour | | Oui/non
Adhésions | T1 | 2026-01-05 | Tenir la liste des membres | Non
Boutique en ligne | T2 | 2026-02-09 | Vendre des cirés | Non
Régates | T3 | 2026-03-01 | Classer les équipages | Non`,
      T1: form('Adhésions', 'T1', 'Tenir la liste des membres', 'Adhérents'),
      T2: form('Boutique', 'T2', 'Vendre des cirés', 'Acheteurs'),
      Modèle: `
Nom du traitement
N° / RÉF | T0
Finalité principale
Catégories de personnes concernées | Choisissez un élément
Destinataires
Durée de conservation`,
    },
    activities: [
      {
        activity_name: 'Adhésions',
        purpose_processing: 'Tenir la liste des membres',
        data_subjects: /Adhérents/,
        personal_data_processed: /Nom, prénom[^]*Journaux du site/,
        retention_schedule: /Identité: 3 ans[^]*connexion: 6 mois/,
        countries: /Maroc|MAR/,
        safeguards: 'Clauses types',
        recipients: /Atlas/,
        dpo_name: undefined,
        entity_name: undefined,
        comments: /Yann Riou/,
      },
      { activity_name: /^Boutique/, data_subjects: /Acheteurs/ },
      { activity_name: 'Régates', purpose_processing: 'Classer les équipages' },
    ],
    warnings: [/Mode d’emploi/, /Modèle/],
  },
  {
    title: 'a controller’s table and a processor’s on one sheet, with names merged down',
    sheets: {
      Registre: `
Registre du responsable de traitement
Service | Intitulé du traitement | Finalités | Base légale | Personnes concernées | Données traitées | Durée de conservation | Destinataires | Transfert hors UE | Mesures de sécurité | Observations
RH | Recrutement | Choisir les candidats | Intérêt légitime | Candidats | CV | 2 ans | Cabinet de conseil | Non | Accès restreint | À revoir
^ | ^ | ^ | ^ | ^ | Notes d’entretien | 6 mois | ^ | ^ | ^ |
Accueil | Badges | Contrôler les entrées | Intérêt légitime | Visiteurs | Nom, heure | 3 mois | Gardiennage | Néant | Local fermé |

Registre du sous-traitant (article 30.2)
Client (responsable de traitement) | Coordonnées du client | Catégories de traitements effectués | Sous-traitants ultérieurs | Pays tiers | Garanties | Mesures de sécurité
Mairie de Plou | 1 place du Bourg | Envoi de courriers | Imprimerie Morvan | Tunisie | CCT | Chiffrement`,
    },
    activities: [
      {
        activity_name: 'Recrutement',
        user_role: 'Controller',
        activity_owner: 'RH',
        personal_data_processed: 'CV\nNotes d’entretien',
        retention_schedule: /2 ans[^]*6 mois/,
        comments: /^À revoir/,
      },
      { activity_name: 'Badges', lawful_basis: 'Intérêt légitime', toms: 'Local fermé' },
      {
        user_role: 'Processor',
        entity_name: 'Mairie de Plou',
        entity_contact: '1 place du Bourg',
        categories_of_processing: 'Envoi de courriers',
        recipients: 'Imprimerie Morvan',
        countries: /Tunisie|TUN/,
        safeguards: 'CCT',
      },
    ],
  },
  {
    title: 'forms under one another, with the answers under their labels',
    sheets: {
      Feuil1: `
Nom de l’activité
Prêt de livres
Objectifs poursuivis
Suivre les emprunts
Relancer les retardataires
Catégories de personnes concernées
Lecteurs
Catégories de données collectées
Nom et adresse
Durées de conservation
Quatre mois après le retour

Nom de l’activité
Ateliers du mercredi
Objectifs poursuivis
Inscrire les enfants
Catégories de personnes concernées
Enfants et parents
Catégories de données collectées
Âge
Durées de conservation
Un an`,
    },
    activities: [
      {
        activity_name: 'Prêt de livres',
        purpose_processing: 'Suivre les emprunts\nRelancer les retardataires',
        data_subjects: 'Lecteurs',
        retention_schedule: 'Quatre mois après le retour',
      },
      { activity_name: 'Ateliers du mercredi', personal_data_processed: 'Âge', retention_schedule: 'Un an' },
    ],
  },
];

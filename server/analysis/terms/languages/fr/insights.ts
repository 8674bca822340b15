import type { InsightCues } from '../../cues';

const TELL = '(notifi* | informe* | avis* | avert* | previen* | prevenir | signal* | alert* | communiqu*)';
const CONSENT = '(autorisation | accord | consentement | agrement)';
const OBJECT = '(objection* | opposer | oppose | opposition | objecter)';
const AFFILIATE = `(filiale | filiales | affilie | affilies | (societe* | entite*) (affiliee* | liee* | apparentee* |
  (du | de son) groupe))`;
const OWN = '(independant* | distinct* | conjoint* | autonome*)';

export const insights: InsightCues = {
  breach: {
    topic:
      'BREACH | incident | incidents | (violation* | manquement*) ~6 (DATA | donnees | securite) | acces non autorise',
    notice: TELL,
    toController: `${TELL} ~8 (le | au | du)? CONTROLLER`,
    otherNotice: 'autorite* | cnil | personne* concernee* | demande* | resili* | audit*',
    otherBefore: '(autorite de controle | cnil | rapport (final | complet | detaille)) ~8 $ | toutes les $',
    otherAfter: '^ (sur 24 | par jour)',
    soft: '(si possible | mesure du possible | efforce*) ~6 $',
    triggers: {
      confirmation: 'confirm*',
      suspicion: 'soupcon* | suspicion | suspect*',
      awareness: 'connaissance | decouv* | detect* | constat*',
      occurrence: 'survenance | survenue',
    },
  },
  subprocessors: {
    topic: 'SUBPROCESSOR | sous traitance | sous traiter',
    change: 'nouveau* | ajout* | remplac* | changement* | modification* | recrut* | recour* | faire appel',
    notice: `${TELL} | information | preavis`,
    isTold: 'CONTROLLER ~2 (est | sera) ~1 (informe | notifie | averti | avise)',
    noNotice: 'sans (preavis | information | notification)',
    inAdvance: 'prealabl* | avant | avance | envisage* | prevu | prevue | prevus | projet* | preavis',
    posting: `(mise a jour | mettant a jour | met a jour | publi*) ~6 (liste | site | page) |
      (liste | site | page) ~10 (a jour | publiee)`,
    channels: {
      Email: 'courriel* | e mail | email | (courrier | voie) electronique',
      Subscription: 'abonner | inscrire',
      'In writing': 'par ecrit',
      'In the service': 'espace CONTROLLER | console',
    },
    objection: OBJECT,
    leadBefore: '(au moins | preavis ~1 de) $',
    leadAfter: '^ (au moins)? (avant | a l avance | au prealable)',
    windowBefore: `(dispose* d un delai ~2 | ${OBJECT} ~16 (delai de | dans les | sous)) $`,
    remedyBefore: 'resili* ~16 $',
    consent: `(ne | n | aucun) ~30 sans ~5 ${CONSENT} | (ne | n) ~20 (qu | que) (avec | apres | sur) ~4 ${CONSENT} |
      (obtenir | recueillir | soumis* a | subordonne* a | requiert | necessite) ~3 ${CONSENT} ~3 (prealable |
      ecrit* | specifique | expres*)`,
    specific: `${CONSENT} ~4 specifique | au cas par cas`,
    general: `${CONSENT} ~2 !<(ou) general* !(ou) | (repute* | considere*) ~3 (accepte* | approuve*) |
      vaut (acceptation | accord)`,
    specificOrGeneral: 'specifique ou general* | general* ou specifique',
    ban: 's interdit de (sous traiter | recourir) | (sous traitance | SUBPROCESSOR) est interdite',
    exception: 'sans | sauf | a moins | excepte | hors',
  },
  deletion: {
    deletion: 'supprim* | suppression | detrui* | destruction | effac* | restitu* | renvo* | purg*',
    endOfService: `resiliation | cessation | expiration | (terme | fin | issue) (du | de | des) ~2
      (contrat | prestation* | service* | accord | traitement | relation* | abonnement)`,
    onRequest: 'demande | instruction',
    optional: '(peut | pourra | peuvent) ~4 $',
    window: 'export* | recuper* | telecharg* | conserv* | disponible* | accessible* | reversibilite',
    choiceBefore: '(sauf | a defaut de) ~2 (demande | instruction) ~8 $',
    afterWindow: `(passe | issue de | au dela de | expiration de | terme de) (ce | cette) (delai | periode) | puis |
      ensuite | apres quoi`,
    backup: 'sauvegarde* | backup*',
    backupsIncluded: '(y compris | ainsi que | et) ~4 (sauvegarde* | backup*)',
    otherBefore: '(certificat | attest* | justifi* | confirm* | proces verbal) ~14 $',
    otherAfter: '^ (avant | de preavis)',
  },
  mentions: {
    indemnity: `indemnisera | indemniseront | (a | doit | devra | et) indemniser | indemnise |
      (tenir | tiendra) ~4 indemne | (garantit | garantira | garantir) ~4 contre (tout | toute | tous | toutes)
      (recours | reclamation* | action* | condamnation*)`,
    denial: '(ne | n | pas | jamais) ~3 $',
    mutual: '(les | chaque) (parties | partie) | mutuellement | reciproquement',
    cap: 'plafond* | plafonne* | dans la limite de | limitation de responsabilite',
    excludedBefore: '(pas soumis* | exclusion) ~3 $',
    excludedAfter: '^ ~2 (ne s applique | n est pas applicable)',
    noSale: 'ne ~3 (vend | vendra | vendre)',
    asController: `(tant que | qualite de | comme | est | sont) (responsable* (de | du) traitement | responsables
      conjoints | co responsable*) | (tant que | qualite de | comme | est | sont) CONTROLLER !(de | d | du | des
      (dommages | actes | consequences) | envers | vis a vis | a l egard)`,
    ownAccount: `${OWN} | propre compte | propres finalites`,
    supposed: '(violation | finalites et les moyens) ~16 $',
    subject: `!<(du | au | de) (CONTROLLER | PROCESSOR) | compte du CONTROLLER | (les | chaque) (parties | partie) |
      tiers | SUBPROCESSOR`,
    purposes: {
      'Account management': 'gestion ~3 (compte* | relation)',
      Billing: 'factur* | comptabilite | paiement*',
      'Usage and analytics': 'statistique* | analyse* | donnees d (usage | utilisation)',
      'Security and fraud prevention': 'fraude* | abus',
      'Product improvement': 'amelior*',
      Marketing: 'marketing | prospection',
    },
    affiliate: AFFILIATE,
    affiliateRole: 'DATA | SUBPROCESSOR | traite* | accord | nom | compte | droits',
    affiliateAside: 'responsabilite | dommage* | indemn*',
    controllersAffiliate: `${AFFILIATE} du CONTROLLER | CONTROLLER ~4 ses ${AFFILIATE}`,
    processorsAffiliate: `${AFFILIATE} du PROCESSOR | PROCESSOR ~4 ses ${AFFILIATE}`,
  },
};

const TELL = `(informe | informer | informera | informé* | informons | information préalable | notifi* | averti* |
    prévenir | prévient | signal* | alert* | communiqu* | avise*)`;
const ENGAGE = '(recour* | faire appel | fait appel | recrut* | engager | sous-traiter | désign* | utilis*)';
const CONSENT = '(autorisation | accord | consentement | approbation)';
const PERIOD = '(jour | jours | semaine* | mois)';

export const subProcessors = {
  topic: 'SUBPROCESSOR | sous-traiter | sous-traitance',
  ban: `(ne peut | ne pourra | ne doit | s interdit de) (pas)? (sous-traiter | recourir à ~1 SUBPROCESSOR) |
    sous-traitance est interdite`,
  exception: 'sans | sauf | que | qu | à moins',
  authorised: `${CONSENT} ~2 (générale | spécifique) | CONTROLLER ~3 (autorise | accepte | consent | approuve) |
    SUBPROCESSOR ~10 (autorisés | approuvés | acceptés | agréés)`,
  notAuthorisation: 'personnes autorisées',
  mayEngage: `(peut | pourra | autorisé à | pouvons) ~2 ${ENGAGE} ~6 (SUBPROCESSOR | tiers) |
    (peut | pourra) sous-traiter`,
  consentNeeded: `(sans | qu avec | qu après | recueillir | obtenir | soumis* à | sous réserve de) ~5 ${CONSENT} ~3
      (préalable | spécifique | écrit*)`,
  generalConsent: 'générale | réputé* | pays tiers',
  noneUsed: 'aucun (SUBPROCESSOR | PROCESSOR) | ne (recourt | fait appel) (pas)? à (aucun | des) SUBPROCESSOR',
  list: 'liste | listés | énumérés',
  whereListed: 'https | http | www | site | page | disponible | accessible | sur demande | consultable | lien',
  listedAt: 'SUBPROCESSOR ~14 (https | http | www)',
  keepsList: '(tient | tenir | maintient) ~4 liste',
  notAList: 'autorité de contrôle',
  listHeading: '^ ~6 SUBPROCESSOR ~3 $ | SUBPROCESSOR ~2 (suivants | ci-dessous) | liste des SUBPROCESSOR',
  legalForm: 'sas | sasu | sarl | inc | llc | ltd | gmbh | b v',
  beforeName: '(à savoir | fait appel à | recourt à | la société)',
  notAName: `le | la | les | l | un | une | des | tout* | en | dans | nom | société | service* | finalité* | pays |
    localisation | adresse | aucun* | héberge* | prestataire* | fournisseur* | sous | annexe | liste | date |
    activité*`,
  duty: 'doit | peut | engage | est | sont',
  change: `nouveau* | ajout* | remplac* | changement* | modification* | envisag* | ${ENGAGE}`,
  otherChanges: 'responsabilité | modification* (du | de l) (contrat | accord)',
  tell: `${TELL} | information | préavis`,
  inAdvance: 'préalable* | avant | à l avance | préavis | changement* prévu* | envisag* | projet*',
  leadTime: `${PERIOD} (avant | à l avance)`,
  afterwards: 'a posteriori | après (le recrutement | l ajout)',
  onlyPosted: '(par | en) (la mise | mettant) à jour !(~20 (e-mail | courriel | email)) | consulter régulièrement',
  controllerTells: 'CONTROLLER (informe | notifie) le PROCESSOR',
  period: `délai ~6 ${PERIOD} | dans les ~3 ${PERIOD}`,
  object: 'objection* | objecter | oppos* | refus* | réserves',
  otherObjection: 'personne* concernée* | portabilité',
  mayTerminate: 'CONTROLLER (peut | pourra) ~2 résilier',
  subscribe: 'abonn* | inscri*',
  soleRemedy: '(seul | unique) recours',
  sameDuties: `(mêmes | même) ~2 (obligations | garanties | niveau | exigences | engagements) |
    (obligations | garanties | engagements | niveau) ~10 (équivalent* | similaires | identiques | aussi (strict* |
      protect* | contraignant*)) | respect* les obligations (du présent | de la présente | prévues) |
    article 28 (paragraphe)? 4`,
  bind: 'contrat* | contractuel* | impos* | tenu* | soumis* | accord* | répercut* | engag* | respect*',
  notFlowDown: 'copie | ne remplit pas',
  liable: 'responsable | responsabilité | répond',
  liableForThem: `(responsable | responsabilité | répond) ~20 SUBPROCESSOR |
    SUBPROCESSOR ~25 (demeur* | reste* | sera | est) ~2 responsable`,
  liableForTheirActs: '(demeur* | reste*) ~2 responsable',
  notLiability: 'applicables aux SUBPROCESSOR | CONTROLLER (est | demeure | reste) ~1 responsable',
  toProcess: 'tiers ~6 (traiter | traitement)',
};

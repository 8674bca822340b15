const CONTRACT = `(contrat | accord | dpa | annexe | avenant | convention | conditions | abonnement | service |
    services | prestation* | relation)`;
const PEOPLE = `(salarié* | employé* | collaborateur* | personnel !(s) | clients | prospect* | utilisateur* |
    visiteur* | fournisseurs | candidat* | patient* | abonnés | adhérent* | membres | contacts | partenaires |
    usagers | élèves | étudiant* | destinataires | agents)`;
const KIND = `(nom | noms | prénom* | adresse* | e-mail* | email* | courriel* | téléphon* | coordonnées |
    identifiant* | date de naissance | ip | logs | journaux | état civil | données (d | de) (identification |
    connexion | contact | localisation | facturation | santé | navigation | paiement) | données (bancaires |
    professionnelles))`;

export const description = {
  topic: '(objet | nature | finalité* | durée | description) (du | des) traitement* | catégories de',
  otherMatter: 'registre | BREACH | SUBPROCESSOR | responsabilité | audit* | droits | sécurité',
  pointer: `(objet | durée | nature | finalité*) ~25 (sont | est) (décrit* | précisé* | défini* | détaillé* |
      indiqué*) (dans | en | à)`,
  purposeLabel: `^ ~4 (finalité* | nature (du | des) (traitement* | opérations) | objet du traitement) |
    nature et (la)? finalité* | finalités suivantes`,
  activity: `fourni* | héberg* | stock* | exécution | gestion | collecte | service* | prestation* | maintenance |
    support | envoi | analyse*`,
  processedToServe: `trait* ~20 (pour | afin de | aux fins de | dans le cadre de | nécessaires (à | pour)) ~2
      (fournir | fourniture | exécution | exécuter | réalisation | réaliser)`,
  scopeOnly: 's applique | dans la mesure où | lorsque',
  durationLabel: '^ ~5 durée',
  termLabel: '^ ~3 (conservation | entrée en vigueur | résiliation)',
  tiedToContract: `durée (du | de | des) ~2 ${CONTRACT} | tant que | aussi longtemps`,
  lengthOfTime: `durée (du | de | des) ~2 ${CONTRACT} | tant que | aussi longtemps | jusqu | # (ans | mois | jours) |
    indéterminée | celle (du | de la) ~1 (contrat | prestation)`,
  processedForTerm: `(trait* | conserv*) ~12 (pendant | pour | durant) (toute)? la durée (du | de | des) ~2
      ${CONTRACT}`,
  agreementLasts: `(présent | présente | cet) ${CONTRACT} ~16 (en vigueur ~4 (pendant | tant | jusqu | aussi |
      pour) | prend* fin | pour (toute)? la durée)`,
  dataLabel: `(catégories | catégorie | types | type | nature) (de | des) (DATA | données) |
    ^ ~3 (DATA | données) (traitées | concernées | collectées) | (DATA | données) suivantes`,
  dataKind: KIND,
  dataIncludes: `(DATA | données) ~8 (notamment | telles que | comprennent | incluent | à savoir) ~6 ${KIND}`,
  ownData: 'BREACH | délégué | point de contact | signature | au nom',
  statutoryDefinition: 'identifiée ou identifiable',
  peopleLabel: 'catégorie* (de | des) personnes | ^ ~3 personnes concernées',
  peopleGroup: PEOPLE,
  dataOfPeople: `(DATA | données) (des | de ses | relatives aux | concernant les) ~1 ${PEOPLE}`,
  peopleData: `données ~2 ${PEOPLE}`,
  aboutRights: 'demande* | droits | BREACH | approximatif',
};

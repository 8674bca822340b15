const TELL = `(informe | informer | informera | informé* | informons | information préalable | notifi* | averti* |
    prévenir | prévient | signal* | alert* | communiqu* | avise*)`;
const CONTRACT = `(contrat | accord | dpa | annexe | avenant | convention | conditions | abonnement | service |
    services | prestation* | relation)`;
const LAW = '(loi | lois | rgpd | règlement* | législation* | droit | dispositions)';

export const instructions = {
  topic: 'instruction*',
  instruction: 'instruction* | directives',
  onInstructions: `(trait* | agi* | utilis*) ~25 (sur | selon | conformément | suivant | respect | cadre | base) ~4
      instruction* | (respecter | respecte | suivre | suit | conformer | conforme) ~3 instructions`,
  notAboutProcessing: 'pas responsable | indemnis*',
  agreementIsInstructions: `${CONTRACT} ~12 constitu* ~5 instructions`,
  controllerInstructs: 'CONTROLLER donne (pour)? instruction',
  unlawfulInstruction: `instruction* ~16 (violation | viole* | enfrein* | contraire* | illicite* | illégale* |
      infraction | non conforme* | contrevien*)`,
  warn: TELL,
  controllerHeading: '(obligations | responsabilités | engagements) du CONTROLLER',
  controllerDuty: `base* (légale* | juridique*) | licéité | licite* | consentement* |
    (respect* | conform*) ~10 ${LAW} | (information | informer) ~3 personnes | documenter par écrit | exactitude`,
  notADuty: 'dommages | audit* | SUBPROCESSOR',
  controllerAnswersFor: `(appartient | incombe) au CONTROLLER |
    responsabilité du CONTROLLER ~10 (${LAW} | consentement)`,
  eachPartyComplies: `(parties | partie) ~6 (respecter | respecte | conformer) ~6 ${LAW}`,
  ownPurpose: 'propres (fins | finalités | besoins) | propre compte | prospection | entraîn* ~4 modèles',
  mayUseData: `PROCESSOR (peut | pourra | est autorisé à | se réserve le droit d) (utiliser | traiter) ~3 (DATA |
      données)`,
  notIdentifiable: 'anonym* | agrég*',
  compelledByLaw: '(tenu | obligé) ~20 (droit | loi) | obligation (légale | juridique)',
  transfer: 'transfert* | pays tiers',
  asInstructed: '(selon | suivant) ~2 directives',
  exclusively: 'uniquement | exclusivement | que',
};

const TELL = `(informe | informer | informera | informé* | informons | information préalable | notifi* | averti* |
    prévenir | prévient | signal* | alert* | communiqu* | avise*)`;

export const breaches = {
  topic: 'BREACH | violations | incident*',
  breach: 'BREACH | (toute | une | la) violation !(du | des dispositions | de la loi) | accès ~2 non autorisé*',
  notifyController: `${TELL} ~20 CONTROLLER | CONTROLLER ~4 (informé | notifié | averti) |
    (le | lui | vous) (notifi* | informe*)`,
  notTheProcessorsNotice: 'instruction* | (aide | aider | assist*) ~20 notifi* !(~4 CONTROLLER) | reconnaissance de',
  becomingAware: '(pris | eu | prise de) connaissance | découverte',
  theNotice: 'notification*',
  quickly: `meilleurs délais | sans (délai | retard) | immédiatement | plus brefs délais | dès que possible |
    rapidement | promptement`,
  onlySerious: 'BREACH (grave* | significative* | majeure*) | BREACH ~10 (risque élevé | imputable au PROCESSOR)',
  confirmed: 'confirmée* | avérée*',
  breachArticles: '(articles | article) (32 à (34 | 36) | 33)',
  details: 'description | documentation utile | informations | conséquences probables | nature de la | éléments',
  noAdmission: 'reconnaissance de',
  prevention: '(protég* | protection) ~10 contre | empêcher',
  helpWithResponse: 'notifi* | enquête* | remédi* | investig*',
};

export const rights = {
  topic: '(droits | demandes) des personnes | exercice des droits',
  requests: `(droit* | demande*) ~8 personne* concernée* | personne* concernée* ~10 (exerc* | demande* | droits) |
    exerc* ~3 droits | chapitre (iii | 3) | articles (12 | 15) à (21 | 22 | 23) | droit* d accès ~3 rectification`,
  suchRequests: '(ces | telles | cette) demande* | y répondre | donner suite',
  otherRequests: 'droits et libertés | tiers bénéficiaire* | droit d audit',
  leftToController: 'CONTROLLER est ~1 responsable',
  provideTools: 'fonctionnalité* | outils | interface | permet*',
  actOnData: '(rectifi* | accéder | corriger) ~4 (supprim* | effac*)',
  actsOnRequest: 'PROCESSOR ~3 répondre au nom et pour le compte',
  forward: 'transm* | adress* | redirig* | renvo* | informe | informer | informera | communiqu*',
  closedList: '(uniquement | seulement) ~4 (accès | rectification | effacement)',
  access: 'accès',
  correction: 'rectifi*',
  erasure: 'effac* | suppr*',
  heading: '^ ~4 droits des personnes (concernées)? $',
};

const ASSIST = '(aide | aider | aidera | aidons | assist* | coopér* | collabore* | collaboration | concours)';
const TELL = `(informe | informer | informera | informé* | informons | information préalable | notifi* | averti* |
    prévenir | prévient | signal* | alert* | communiqu* | avise*)`;

export const common = {
  denial: `(pas (tenu | tenue | obligé) | aucune obligation | à sa (seule)? discrétion) ~3 $ |
    (ne | n) (saurait | sera pas | est pas | pourra | peut) ~2 $`,
  negation: 'pas | jamais | aucun* | interdit*',
  notify: TELL,
  assist: ASSIST,
  controllerAssists: 'CONTROLLER ~3 (assiste | aide | assister | aider) le PROCESSOR',
  link: 'https | http | www',
  blank: 'à (compléter | préciser | renseigner) | veuillez (préciser | indiquer)',
  otherDocument: `contrat (principal | de service*) | bon de commande | conditions générales | devis |
    politique de confidentialité`,
  charge: 'aux frais | factur* | à la charge | coûts | devis',
  reasonableEfforts: 'raisonnable* | meilleurs efforts',
  liabilityCap: 'responsabilité ~12 (limitée | plafonnée | plafond | limitations)',
  sccsPrevail: '(clauses contractuelles types | présentes clauses | cct) (prévalent | prévaudront)',
  otherSubjects: `transfert* | clauses contractuelles | responsabilité* | droit applicable | juridiction | divers |
    dispositions (générales | finales) | définitions | prix | registre`,
  completesSccs: 'clause # ~20 (option | module | clauses contractuelles types)',
};

import type { FactCues } from '../../cues';

const LAW = '(droit | loi | lois | legislation)';
const COURT = '(tribunal | tribunaux | cour | juridiction | juridictions)';

export const facts: FactCues = {
  transfers: {
    scc: 'clauses contractuelles (types | type | standard*) | clauses types | cct | scc | sccs',
    transfer: 'transfer* | pays tiers',
    reliance: `appliquent | regi* | encadre* | repose* | fonde* | base | soumis* | conclu* | sign* | couvert* |
      recour* | (mettre | mis | mises | met) en place`,
    incorporated: 'integree* | incorporee* | annexee* | partie integrante',
    example: `(telles que | tels que | telle que | par exemple | notamment | y compris | peut | peuvent) ~8 $ |
      adequation ~4 ou ~3 $`,
    disowned: 'invalid* | abroge* | remplacent | ne ~3 (plus | pas) sur',
    condition: '(si | en cas | tant que) ~18 (invalid* | abroge*)',
    importer: 'importateur de donnees',
    of2021: '4 juin 2021',
    ofOld: '26 paragraphe 2 de la directive 95 46',
    modules: ['module (1 | un)', 'module (2 | deux)', 'module (3 | trois)', 'module (4 | quatre)'],
    certified: 'certifi* | adher*',
    bcr: 'regles d entreprise contraignantes | binding corporate rules | bcr',
  },
  forum: {
    choiceOfLaw: `(regi | regie | regis | regies | interprete*) ~7 ${LAW} |
      (present* | contrat | accord) ~6 (soumis* | releve*) ~3 ${LAW} | ${LAW} applicable (est | au present) |
      ${LAW} ~2 est (seul | seule)? applicable | application (du | de la) ${LAW}`,
    lawHeading: `${LAW} applicable | clause 17`,
    lawBefore: `${LAW} (en vigueur)? (de | du | des | d | en | au)? (la | l)? (republique | etat | province |
      royaume | grand duche)? (de | du | d)? $`,
    lawAfter: `^ est seul* applicable`,
    noChoice: 'a moins ~8 tenu',
    choiceOfCourt: `${COURT} | arbitrage | clause 18`,
    courtBefore: `(${COURT} | arbitrage) !(~12 ${LAW}) ~12 $`,
    courtAfter: '^ (sera | seront | est | sont) ~1 competent*',
    sameCourts: `${COURT} de (ce pays | cet etat)`,
    followsMain: `(${LAW} | ${COURT}) ~8 (au | du | le | les | aux) (contrat | conditions generales | cgv | cgu)`,
    exclusive: 'competence exclusive | exclusivement | seul* competent*',
    nonExclusive: 'non exclusive',
    arbitration: 'arbitra*',
    thisContract: '(present | presente) (accord | contrat | annexe | dpa | avenant)',
    theClauses: '(presentes | les) clauses',
    sccClause: 'clause (17 | 18)',
    aside: 'sans prejudice | sauf | a l exception | sous reserve',
  },
  dates: {
    effectiveBefore: `(en vigueur | prend effet | prendra effet | date d effet | prise d effet | applicable) (le |
      au | a compter du | a partir du | depuis le)? $`,
    effectiveAfter: '^ (la)? date d (effet | entree en vigueur)',
    versionBefore: '(a jour | modification | revision | version (#)? (#)?) (le | du | au | en date du)? $',
    signedBefore: '(date | (fait | signe) ~6 le) $',
    signature: 'signature* | signe | fait a',
    ownDate: '(present | presente | le | l) (accord | contrat | annexe | dpa | avenant)',
    otherBefore: '(reglement | directive | decision | loi | commission | conseil) ~8 $',
  },
  parties: {
    preamble: '(accord | contrat | annexe | avenant | conclu*) ~16 entre | ^ entre | ^ (#)? (les)? parties $',
    opener: '(entre | et) (les soussignes)? (la societe)? | la societe',
    anyone: 'entite | personne',
    nameField: '^ ~2 (nom | raison sociale | denomination) ~3 $',
    hereinafter: 'ci apres (denomme* | designe* | appele*)? (le | la | l)?',
    customerOf: '(client* | utilisateur*) (de | d) (la societe)? $',
    address:
      'siege (social)? (est)? (situe | sis | etabli)? (au | a)? | (situee | sise | domiciliee) (au | a)? | adresse',
    particulars: `ci apres | immatricul* | representee | represente | inscrite | rcs | siren | siret | au capital |
      et (le | la) | et $ | d une part`,
    notAName: `entre | et | le | la | les | de | du | des | par | pour | une | un | est | societe | nom | present |
      presente | accord | contrat | client | soussignes | forme`,
    commonWord: 'donnees | conditions | annexe | rgpd | parties | traitement',
    jointController: 'responsable conjoint (du traitement)?',
    independentController: 'responsable (du | de) traitement independant',
  },
};

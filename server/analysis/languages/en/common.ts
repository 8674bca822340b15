export const common = {
  /** What stands just before an act that is refused or merely optional. */
  denial: `((shall | will | does | do | is | are | can | need | must) not | cannot | never | in no event ~3 | without
      (having to | prior | any)? | (no | not have any | not have an | not have the) (obligation | duty | right |
      responsibility) | not ~1 (obliged | obligated | required | entitled | permitted) | may ~3 (in | at) (its |
      our | their) ~2 discretion | nothing ~12 (requires | obliges | obligates | require) (the)? PROCESSOR | until
      (such | all | the | PROCESSOR)? (DATA | data)? (is | are | has been | have been)?) (be | to | in any way | be
      held)? (provide | give | offer)? (any)? $ |
    PROCESSOR may (also)? $ | (accepts | assumes | bears | has | have) no $`,
  negation: '(shall | will | does | do | may | must) not | never | prohibited | refrain | neither | nor',
  notify: 'notif* | inform | informs | informed | informing | advise* | alert* | tell | report | notice | let ~2 know',
  assist: `assist | assists | assisting | assistance |
    (help | helps | helping) !(center | centre | desk | pages | ensure | protect | prevent) | cooperat* |
    co-operat* | collaborat* | aid | (support | supports | supporting) (the)? CONTROLLER |
    (reasonable | necessary | appropriate | provide | provides | full) support | (shall | will) (reasonably)? support |
    lend* ~1 support`,
  /** Help that runs the wrong way, or that is only referred to. */
  controllerAssists: `CONTROLLER (shall | will | must | agrees to) (reasonably | fully)? (assist | cooperate with |
      help) (the)? PROCESSOR | (please)? see (section | clause) | take reasonable and appropriate steps to help`,
  link: 'https | http | www',
  /** A form that nobody has filled in. */
  blank: `to be (completed | specified | inserted | filled) | please (specify | describe | list | insert) | insert |
    tbd | tbc | (check | tick | select) all that | drafting note | complete (if | as) applicable`,
  otherDocument: `order form* | order | statement of work | cover page |
    (main | master | principal | service | services) ~1 agreement | the agreement | terms of (service | use) |
    privacy (policy | notice)`,
  charge: `at (the)? CONTROLLER (s)? ~2 (cost | costs | expense) |
    CONTROLLER ~4 (reimburse | bear | pay | be responsible for) ~6 (cost* | expense* | fee* | time) | may charge |
    (reasonable | additional) (fee | fees | charge | charges) | at its own (cost | expense) |
    borne by (the)? CONTROLLER`,
  reasonableEfforts: `commercially reasonable |
    reasonable (efforts | endeavours | endeavors | assistance | cooperation) | reasonably (assist | cooperate)`,
  liabilityCap: `liability ~20 (subject to | limited (to | by) | governed by) ~5 (limitation* | exclusion* | cap |
      caps | fees | amount*) | liability ~12 (shall | will) not exceed`,
  sccsPrevail: `(standard contractual clauses | sccs | these clauses | model clauses) (shall | will)? (prevail | take
      precedence | control | govern and) | precedence ~12 (1 | a | i) (the)? ~2 (standard contractual clauses | sccs)`,
  /** Headings under which weak wording for any clause is not believed. */
  otherSubjects: `transfer* | contractual clauses | sccs | liability | indemn* | governing law | jurisdiction* |
    miscellaneous | general (terms | provisions) | ^ (#)? general $ | precedence | conflict* | hierarchy |
    definitions | interpretation | fees | payment* | costs | notices | amendment* | updates | severab* |
    entire agreement | third party beneficiar* | government* | law enforcement | contact* | records | affiliates |
    signature* | warranties | disclaimer*`,
  /** Options chosen in standard clauses that are not printed. */
  completesSccs: `(clause | clauses) # ~25 (option | module | sccs | standard contractual clauses) |
    (sccs | standard contractual clauses | module) ~25 (clause | clauses) # |
    (in | for | purposes of | under) clause (7 | 8 | 9) ~6 (option | optional)`,
};

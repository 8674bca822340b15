const ERASE = '(delet* | eras* | destroy* | destruction | purg* | remov* | wipe* | dispos* | expung*)';
const RETURN = '(return | returns | returned | returning | hand* (over | back) | give* back | transfer* back)';
const DATA = '(DATA | data | content | information | copies | records)';

export const deletion = {
  topic: `deletion | ${RETURN} | retention | terminat* | erasure | destruction of |
    end of ~3 (service* | agreement | contract | processing) | delet* | eras* | destroy*`,
  data: `${DATA} | (${ERASE} | ${RETURN}) (it | them | everything)`,
  erase: `!<(accidental | unlawful | unauthorised | unauthorized) ${ERASE}`,
  giveBack: `${RETURN} |
    (provide* | deliver* | send | transfer | make available) ~6 (copy of ~3 (DATA | data) | export)`,
  deleteOrReturn: `!<(accidental | unlawful | unauthorised | unauthorized) ${ERASE} | ${RETURN}`,
  deleteAndReturn: `${ERASE} ~3 (or | and) ~3 ${RETURN} | ${RETURN} ~8 (or | and) ~3 ${ERASE}`,
  atTheEnd: `(terminat* | expir* | cessation | cancel*) !(of employment | of ~3 retention) |
    (end | completion | conclusion) of ~6 (service* | agreement | contract* | term | processing | provision |
      subscription | relationship | work | engagement | dpa) |
    (agreement | contract | services | service | subscription | dpa | term | relationship) (ends | ended | has
      ended | end | (is | are) (complete | completed)) |
    (account | workspace) (closure | deletion | is (closed | deleted)) |
    (clos* | delet*) (CONTROLLER (s)? | its | the | their | an) account |
    no longer (needed | required | necessary) ~6 (service* | agreement) |
    ceas* ~3 (provid* | use | using | process*) | uninstall* |
    (agreement | contract | service | services) (is | are) over | (clos* | delet*) ~1 account |
    (after | upon | following | at the end of) the term |
    (agreement | contract | service | services) ~1 (come | comes) to an end`,
  /** Erasure for one person, disposal of media, and deletion only mentioned in passing. */
  otherDeletion: `data subject* (s)? (request* | right*) | (request* | rights) (from | of | by) ~2 data subject* |
    rectif* | BREACH |
    (media | hardware | disks | drives | equipment) ~6 (dispos* | destroy* | decommission* | saniti*) |
    SUBPROCESSOR ~10 object* | object* ~20 SUBPROCESSOR | third party beneficiary | termination of employment |
    survive* | (commercial | confidential) information ~12 remov* |
    remov* ~3 (commercial | confidential) information | (not | neither) ~8 (liable | responsible) | inactiv* |
    references to | CONTROLLER (shall | must | will) ~6 (return | delete | destroy) (the)? PROCESSOR |
    (remain* | continue*) ~14 until ~16 (delet* | return* | destr*) |
    (access | credentials | privileges | permissions) ~8 (removed | revoked) | remov* ~3 access |
    (employee* | personnel | staff) (s | is | are)? terminat* | terminated (employee* | personnel | staff)`,
  controllerChooses: `(choice | option | election | discretion | request | direction | instruction* | decision |
      preference) of (the)? CONTROLLER |
    CONTROLLER (s)? ~3 (choice | option | election | discretion | request* | direction | instruct* | choos* |
      elect* | direct | directs | decid* | asks | requires | select*) | (on | upon | at) ~2 request |
    (as | if | when | unless) ~1 (requested | instructed | directed) | CONTROLLER (may | can) |
    (chosen | selected | elected) by (the)? CONTROLLER |
    as (the)? CONTROLLER (prefers | wishes | sees fit)`,
  processorChooses: `PROCESSOR (s)? (sole | own)? (choice | option | election | discretion) |
    PROCESSOR ~5 at its (sole | own)? (choice | option | election | discretion)`,
  canExport: `(CONTROLLER | users) ~10 (may | can | able | ability | opportunity | responsible | should | must |
      right | to) ~8 (export* | download* | retriev* | extract*) |
    (export | download | retrieval) (tool* | function* | feature* | window | period | facilit* | capabilit*) |
    available for ~2 (export | download | retrieval) |
    ${DATA} ~3 (can | may) be (exported | downloaded | retrieved) |
    (request | obtain) ~3 (export | copy of ~3 ${DATA})`,
  returnsThenDeletes: `(shall | will) ~2 ${RETURN} !(or) !(~12 or ~2 ${ERASE}) ~20 and ~4 ${ERASE}`,
  copies: `(existing | remaining | all | any | other) copies !(of ~3 (agreement* | contract* | clauses)) |
    copies (of ~3 (DATA | data) | thereof) | backup* | back-up* | remaining ~2 ${DATA}`,
  keptForBusiness: `(retain* | keep* | kept | store* | retention) ~16 (business (purpose* | need* | reasons) | (its |
      our | PROCESSOR (s)?) own purposes | indefinitely | legitimate (business | interest*) | analytics | in
      perpetuity)`,
  anonymous: `anonym* | aggregat* | de-identif* | deidentif* | not (retain | keep | store) | (shall | will) not |
    prohibited`,
  keptForClaims: `(retain* | keep* | retention) ~25 (legal claims | (defend | defence | defense) ~4 claims | resolve
      disputes)`,
  promised: `(shall | will | must | agrees to | undertakes to | (required | obliged) to | ll) |
    PROCESSOR ~2 (deletes | delete | returns | return | erases | destroys | removes | purges) |
    (is | are) ~2 (deleted | erased | destroyed | returned | purged | removed) |
    CONTROLLER ~6 (request* | instruct* | requir* | ask | elect | choose) | ^ ~2 (delete | return) |
    (deleted | erased | destroyed | returned | purged) (within | after | upon | on | at | or) | agrees | undertakes |
    commits | responsible ~1 for | (is | are) ~2 wiped | PROCESSOR (erase | destroy | remove | purge)`,
  removes: `!<(may | entitled to | right to | accidental | unlawful | may (permanently | irretrievably) | entitled to
      (permanently | irretrievably)) (delete | deletes | deleted | deleting | erase | erases | erased | destroy |
      destroys | destroyed | purge* | remove | removes | removed | wipe* | dispose* | expunge*) |
    (request* | instruct* | requir* | ensure | procure | arrange* | initiate | begin | complete | carry out) ~6
      (deletion | erasure | destruction | removal) | ${RETURN}`,
  endOrReturnHeading: `${RETURN} ~3 ${ERASE} | ${ERASE} ~3 ${RETURN} | terminat* | end of`,
};

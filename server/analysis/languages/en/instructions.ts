const INSTRUCTION = '(instruction | instructions | directions | directives)';
const UNLAWFUL = `(infring* | violat* | break | breaks | against the law | unlawful | illegal | contraven* | breach |
    breaches | non-complian* | noncomplian* | (conflict* | inconsistent | incompatible | contrary) (with | to) ~4
    (law | laws | gdpr | legislation | regulation*) | not ~4 (comply | compliant | lawful | compliance))`;
const LAW = '(law | laws | legislation | gdpr | regulation | regulations)';

export const instructions = {
  topic: 'instruct*',
  instruction: 'instruct* | directions | directives | directed | direction | directs',
  onInstructions: `(process | processes | processed | processing | act | acts | acting | use | used | uses |
      handle* | only | solely | exclusively) ~25 (in accordance with | according to | on | under | upon | pursuant
      to | per | following | consistent with | in line with | in compliance with | within | based on | to carry out |
      to comply with | outside | other than | no other | subject to | set out in | documented in) ~12
      ${INSTRUCTION} |
    (follow | follows | comply with | complies with | abide by | adhere to | bound by | act on) ~5 (CONTROLLER (s)? |
      documented | written | lawful | processing) ~3 ${INSTRUCTION} |
    (follow | follows | comply with | complies with | abide by | adhere to | bound by | act on) ~4 ${INSTRUCTION} ~3
      (of | from | by) (the)? CONTROLLER | (process* | use | DATA) ~16 (unless | extent) ~2 (instructed | directed) |
    (only | solely) (on | upon | under | in accordance with) ~5 ${INSTRUCTION} |
    PROCESSOR ~3 (follow | follows | comply with | complies with | abide by | adhere to) (the | all | such | these |
      those)? instructions |
    process* ~12 (at | under) (the direction of (the)? CONTROLLER | (the)? CONTROLLER (s)? direction)`,
  /** Instructions of another kind, or mentioned without a duty to follow them. */
  notAboutProcessing: `(unable | cannot | can no longer | inability) ~3 (follow | comply) |
    not (be)? (liable | responsible) | no liability | indemnif* | PROCESSOR (s)? ~1 instructions |
    CONTROLLER (shall | will | must)? (ensure* | warrant* | represent*) | will not (violate | cause) |
    following the instructions | instructions (on | from | in) ~3 (website | browser | documentation) |
    (about | regarding) (these | such) requests | (law | laws) require* ~12 other than ~25 (notify | inform)`,
  agreementIsInstructions: `(agreement | dpa | addendum | terms | contract) ~25 (constitute* | are | is | form |
      forms | set* out | represent* | comprise* | contain*) ~8 ${INSTRUCTION} |
    ${INSTRUCTION} ~6 (are | is) ~2 (set out | set forth | contained | documented | defined) in ~3 (agreement | dpa |
      addendum | contract)`,
  controllerInstructs: `CONTROLLER (hereby)? (instructs | instruct | directs) (and authori*)? (the)? PROCESSOR ~6
      process | only process ~4 (as directed | at the direction) |
    only ~10 (as | what) (the)? CONTROLLER (tell | tells | ask | asks) (the)? PROCESSOR |
    (process | use | handle) ~3 DATA (only | solely | strictly) (as (the)? CONTROLLER (requires | requests | specifies) |
      (at | on) (the)? CONTROLLER (s)? (written)? request)`,

  unlawfulInstruction: `(instruction* | direction*) ~20 ${UNLAWFUL} |
    (unlawful | illegal | infringing) instruction* | ${UNLAWFUL} ~10 (by | through) ~3 instruction* |
    (conflict | inconsistency) between ~6 (instruction* ~6 ${LAW} | ${LAW} ~6 instruction*)`,
  warn: `notif* | inform | informs | informing | advise* | alert* | tell | warn* | notice | let ~2 know | flag |
    point* out | attention |
    raise ~3 with |
    say so`,

  controllerHeading: `CONTROLLER (s)? (obligations | responsibilities | duties | warranties) |
    (obligations | responsibilities | duties) of (the)? CONTROLLER`,
  controllerDuty: `(lawful | legal) (basis | bases | ground*) | lawfulness | legality |
    lawfully ~2 (collect* | obtain* | process* | transfer* | provid*) | (collected | obtained) lawfully |
    (obtain* | provid* | give* | giving | secur* | collect* | has | have | made | make) ~8 (consents | notices |
      permissions | authorizations | authorisations | disclosures | (necessary | required | valid | appropriate)
      (consent | notice | rights)) | (comply | complies | complied | complying | compliance | compliant) ~12 ${LAW} |
    accuracy ~6 (DATA | data | quality | legality) |
    instruction* ~10 (lawful | unlawful | comply | complies | violate | ${LAW}) | not instruct |
    (right | authority | entitled) to (transfer | provide | disclose | share) |
    process* ~5 in accordance with ~6 ${LAW} |
    responsible for ~8 (admissibility | permissibility | consent* | notices | informing | transparency | quality) |
    (is | are | be) lawful | not to instruct |
    (shall | will | must | agrees) not ~12 (special categories | sensitive (DATA | data)) |
    (fulfil* | meet | perform | discharge | comply with) ~3 (obligations | duties) ~4 (${LAW} | controller) |
    (observe | abide by | adhere to) ~4 ${LAW} |
    (inform | informing | notify) ~2 data subjects (of | about) ~3 (processing | use | collection) |
    in charge of ~2 (informing | obtaining)`,
  /** The controller’s rights, and duties that are not about its own processing. */
  notADuty: `audit* | may (request | object | terminate) | demonstrat* | (assist* | help) (the)? CONTROLLER |
    SUBPROCESSOR !(~40 (consent* | lawful*)) | failure to | indemnif* | transfer mechanism |
    (incident | BREACH) ~2 (notification | reporting) | export control* | sanctions |
    (if | to the extent) ~16 (mechanism | invalid*)`,
  controllerAnswersFor: `CONTROLLER (s)? ${INSTRUCTION} ~10 (shall | will | must) (at all times)? (comply | be
      lawful) | responsibility of (the)? CONTROLLER ~15 (${LAW} | consent* | lawful*) |
    CONTROLLER s (sole)? responsibility ~15 (${LAW} | consent* | lawful*) |
    instructions ~14 (shall | will | must) ~4 (in accordance | comply | compliant) with ~3 ${LAW}`,
  eachPartyComplies: `(each party | both parties | the parties | each of the parties) ~6 (comply | compliance) ~10
      ${LAW} | (PROCESSOR and CONTROLLER | CONTROLLER and PROCESSOR) ~5 comply ~10 ${LAW} |
    each party ~8 (its | their) (own | respective) (obligations | duties) ~8 ${LAW}`,

  ownPurpose: `(its | our | PROCESSOR s) own ~2 purposes |
    (its | our | PROCESSOR (s)?) ~1 (marketing | advertising) |
    (train | training) ~5 (model* | algorithm* | ai | machine learning) |
    develop* ~2 (new | other) (products | services)`,
  mayUseData: `PROCESSOR ~4 (may | can | is entitled to | is permitted to | right to) ~2 (use | process) ~5 DATA |
    DATA may (also)? be (used | processed)`,
  notIdentifiable: 'anonym* | aggregat* | de-identif* | deidentif* | account data | usage data | opt* in | consent',
  compelledByLaw: `(required | compelled | obliged | requires | requirement) ~8 ${LAW} | legal requirement |
    legally (required | compelled)`,
  transfer: 'transfer* | third country | third countries',
  asInstructed: '(process* | use | handle* | DATA) ~25 as ~3 (instructed | directed | instructs | directs)',
  exclusively: 'only | solely | exclusively | strictly',
};

const THEM = `(SUBPROCESSOR | third party | third parties | third-party service provider* | service providers |
    affiliates)`;
const ENGAGE = `(engage | engages | engaging | engagement | use | uses | using | appoint* | retain* | hire |
    subcontract* | sub-contract* | involve | commission* | employ | utili* | outsourc* | delegate)`;
const CONSENT = `(consent | authorisation | authorization | approval | permission | CONTROLLER s (prior)? (written)?
    agreement)`;
const DUTIES = `(obligation* | terms | duties | protection* | requirements | commitments | provisions | standards |
    conditions | restrictions | safeguards | level | measures | guarantees | standard | responsibilities)`;
const PERIOD = '(days | day | weeks | week | month | months)';
const THIS_DPA = `(this | the | these) ~2 (dpa | addendum | agreement | terms | clauses | contract | annex |
    schedule | exhibit | section)`;

export const subProcessors = {
  topic: 'SUBPROCESSOR | subprocessing | sub-processing | subcontract* | sub-contract*',
  ban: `(shall | will | may | must) not (${ENGAGE} (any | a)? SUBPROCESSOR | subcontract | sub-contract) |
    (SUBPROCESSOR | subprocessing | subcontracting) (is | are) (not permitted | prohibited)`,
  /** Turns a ban into a condition. */
  exception: `without | unless | except | other than | until | if | save | before | that | which | who | outside |
    located | prior`,

  authorised: `(general | specific) ~3 (authorisation | authorization | consent | approval) |
    CONTROLLER ~8 (authorises | authorizes | authorise | authorize | consents | consent | approves | approve |
      permits | agree | agrees | accepts | (has | have) (approved | authorised | authorized)) (~12 ${ENGAGE} ~8
      ${THEM} | (to | of)? (the | all | each | those | such | these) ~3 SUBPROCESSOR | (to)? SUBPROCESSOR | ~8
      (subcontract* | sub-contract* | subprocessing | sub-processing)) |
    CONTROLLER ~3 (grant* | give* | provide*) ~5 ${CONSENT} ~8 (${ENGAGE} | SUBPROCESSOR) |
    CONTROLLER ~3 acknowledge* ~8 ${ENGAGE} ~6 SUBPROCESSOR |
    SUBPROCESSOR ~14 ((is | are) (hereby | deemed | generally | considered)? (to be | as)? (authorised | authorized |
      approved | accepted) !(to) | (approved | authorised | authorized) by (the)? CONTROLLER) |
    following (approved | authorised | authorized) SUBPROCESSOR |
    SUBPROCESSOR ~10 which (the)? CONTROLLER (accepts | approves | authorises | authorizes) |
    CONTROLLER (has no objection | does not object) to ~3 (use | engagement) of ~2 SUBPROCESSOR |
    PROCESSOR has (the)? CONTROLLER (s)? (permission | consent | authorisation | authorization) to ${ENGAGE} |
    general mandate`,
  mayEngage: `(may | can | right to | entitled to | permitted to | free to | authorised to | authorized to | allowed
      to) (also | continue to | further)? (${ENGAGE} ~6 ${THEM} | let ${THEM} process | subcontract | sub-contract |
      (share | disclose | transfer) ~5 (to | with) ~2 SUBPROCESSOR) |
    SUBPROCESSOR may be (engaged | used | appointed | retained)`,
  consentNeeded: `(not | no) ~6 (${ENGAGE} | SUBPROCESSOR | transfer | disclose | authori* | permit | allow) ~28
      (without | unless | except with) ~8 (${CONSENT} | approved | authorised | authorized | consented) |
    (only | subject to | requires | require | obtain*) ~8 (prior | specific) ~3 ${CONSENT} |
    only ~10 with ~4 (consent | approval) of (the)? CONTROLLER |
    only ~10 with (the)? CONTROLLER (s)? ~2 (consent | approval) |
    SUBPROCESSOR ~4 (requires | require | needs | is subject to | must be) ~5 (consent | approval | approved)`,
  /** Consent given in advance, which gives no say over a new sub-processor. */
  generalConsent: `general | generally | deemed | transfer* ~8 (outside | country) |
    CONTROLLER (hereby)? (consent* | authoris* | authoriz*) | without having to`,
  noneUsed: `(does | do) not (currently)? ${ENGAGE} (any)? SUBPROCESSOR $ |
    no SUBPROCESSOR (is | are) ~1 (used | engaged) | (uses | engages | has | are) no SUBPROCESSOR |
    SUBPROCESSOR none | (currently | at present | presently) ~3 (no | not ${ENGAGE} (any)?) SUBPROCESSOR`,
  list: 'list | lists | listed | listing | overview | register | names | identit*',
  whereListed: `https | http | www | website | web site | webpage | page | url | here | link | portal |
    (on | upon) ~3 request | available | trust center | trust centre | privacy policy | published | found | online |
    (can | may) be (obtained | requested)`,
  listedAt: `SUBPROCESSOR ~14 (https | http | www) |
    SUBPROCESSOR ~10 (listed | found | available | published | identified | set out | set forth | described |
      disclosed | maintained | located) (at | on | here | online | in (the | its | PROCESSOR (s)?) ~1 (privacy |
      documentation | trust)) | (see | view | visit) ~4 SUBPROCESSOR |
    (on | at | in) ~2 SUBPROCESSOR (page | webpage | site) | SUBPROCESSOR ~3 (shown | named | displayed) (at | on) |
    SUBPROCESSOR ~8 (at | on) ~2 (com | io | eu | net | org)`,
  listHeading: `^ ~6 SUBPROCESSOR ~3 $ | list of ~2 SUBPROCESSOR |
    ^ ~2 SUBPROCESSOR (name | purpose | service* | role | location | entity) |
    following ~3 (SUBPROCESSOR | third parties | third-party service providers) |
    SUBPROCESSOR ~8 (below | as follows | include $ | are $) |
    ^ ~3 (annex | appendix | schedule | exhibit) ~8 SUBPROCESSOR`,

  change: `new | add | adds | adding | added | addition | additions | additional | replac* | change | changes |
    changed | changing | updat* | appoint* | engag* | further | another | intend* | propos* | authorizing |
    authorising | onboard* | any other | any SUBPROCESSOR |
    (allow* | permit* | enabl* | use | using) (a | any) SUBPROCESSOR`,
  tell: `notif* | inform | informs | informed | informing | notice | advise* | alert* | tell | announc* | email |
    e-mail | let ~2 know | communicat* | not ~20 without ~3 (notice | notifying | informing) |
    warn | warning`,
  inAdvance: `prior | before | advance | beforehand | ahead | intend* | intention | planned | plans | propos* |
    wishes | ${PERIOD} (written)? notice | notice period | at least ~3 ${PERIOD} |
    without (first)? (notifying | informing)`,
  afterwards: '(after | following) ~3 (engaging | appointing | adding | the (engagement | appointment | addition))',
  /** A page that the controller must watch is not notice. */
  onlyPosted: `(notif* | notice | inform*) ~16 by (updating | posting | publishing) !(~20 (email | e-mail |
      subscri* | mechanism | notif*)) | (check | review | monitor | consult) ~5 (periodically | regularly) |
    (periodically | regularly) (check | review)`,
  controllerTells: `CONTROLLER ~3 (notif* | inform*) (the)? PROCESSOR !(~40 PROCESSOR ~3 (notif* | inform*)) |
    SUBPROCESSOR ~2 (notify | notifies | inform | informs) (the)? PROCESSOR`,
  period: `(within | has | have) ~4 ${PERIOD} | ${PERIOD} (of | after | from | following) | notice period |
    objection period`,
  object: `object | objects | objection | objections | objecting | oppose | veto | reject* |
    (does | do) not (approve | agree | consent | wish to consent) | (disagree* | not acceptable | unacceptable) |
    raise ~3 concern* |
    (may | can) refuse (a | any | the) ~1 SUBPROCESSOR |
    may contest`,
  otherObjection: `data subject* ~10 object* | object to a data subject |
    (no | not have (the | a | any)) right to object | may not object | rectification | portability |
    cannot object`,
  mayTerminate: 'CONTROLLER (may | can) ~4 (terminate | cancel)',
  subscribe: 'subscrib* | sign* up | opt* in | register* (for | to)',
  soleRemedy: '(sole | exclusive | only) remedy',

  sameDuties: `(same | equivalent | similar | comparable | identical | corresponding | equal | equally | mirror*) ~5
      ${DUTIES} |
    ${DUTIES} ~14 (equivalent | similar | comparable | the same | consistent with | identical | correspond* |
      mirror* | in line with) |
    (no | not) ~1 less ~1 (protective | onerous | stringent | restrictive | strict | protection | than !(~3
      ${PERIOD})) | (at least | least) as ~1 (protective | stringent | restrictive | strict | onerous) |
    as protective |
    (contracts | contract | written agreement* | terms) ~6 (consistent | in accordance) with ~4 ${THIS_DPA} |
    (standard | level | terms | protections | obligations) ~8 (required by | set out in | set forth in | described
      in | contained in | provided (for)? in | imposed ~4 (by | under)) ~8 !<(section # (#)? of) (this | these) ~2
      (dpa | addendum | agreement | terms | clauses | contract | annex) |
    SUBPROCESSOR ~10 (comply with | bound by | abide by | adhere to) ~4 ${THIS_DPA} | flow* down | flowed down |
    (article | art) 28 (3 | 4) |
    (requirements of | required by | accordance with | compliant with) (article | art) 28 |
    protect ~10 (consistent | in accordance | in line) with ~4 (this | these) ~2 (dpa | addendum | agreement |
      terms) |
    (meet | fulfil* | perform | observe | assume) ~3 obligations ~6 (in | under | of) (this | the present) ~2 (dpa |
      addendum | agreement | contract) |
    (contract | contracts | written agreement*) ~30 (in accordance | consistent) with ~4 (agreement | dpa |
      addendum) | no fewer | as (are)? (imposed | placed) on (the)? PROCESSOR |
    (pass | passes | impose* | imposing | extend*) (on | down)? (its | the | these | all) ~3 obligations ~3 (this |
      these) ~2 (dpa | addendum | agreement | terms | clauses | contract) |
    obligations ~6 apply (equally | also | mutatis) | mutatis mutandis |
    ${DUTIES} (that | which) (match | mirror | replicate) | back to back`,
  bind: `(contract | contracts | agreement | agreements | terms) ~6 with ~4 (SUBPROCESSOR | them | each | it) |
    (contract | agreement) between ~8 SUBPROCESSOR | impose* | imposing | flow* (down | through) |
    (pass | passes | passed) (on | down | through) | bind* | bound | contractually |
    by (way of)? (a)? (written)? (contract | agreement) |
    (requir* | oblig* | ensur* | procur* | caus*) ~8 SUBPROCESSOR |
    SUBPROCESSOR ~16 (subject to | required | obliged | obligated | agree | agrees | agreed | enter | enters |
      entered | sign | signs | signed | comply | complies | commit* | undertake*) |
    written (contract* | agreement*) | (agree | agrees) ~6 with ~3 SUBPROCESSOR |
    SUBPROCESSOR (contract* | agreement*) | apply to ~3 SUBPROCESSOR | pass | passes | extend* |
    with ~2 SUBPROCESSOR ~3 (contract | agreement)`,
  notFlowDown: `^ ~14 (copy | copies) of | ^ ~6 SUBPROCESSOR fails | CONTROLLER (shall | will | must) ensure |
    CONTROLLER is responsible | right to (conduct an)? audit | de-identif* | deidentif* |
    CONTROLLER agrees and warrants | evidence | demonstrate |
    not (required | obliged) to (impose | bind | pass)`,
  liable: `liable | responsible | liability | responsibility | accountable | answerable | answer* for |
    (does | shall | will) not (relieve | release) (the)? PROCESSOR`,
  liableForThem: `(liable | responsible | accountable | answerable) (to ~3)? ~8 (for | towards) ~24 SUBPROCESSOR |
    (bear* | assume* | accept* | retain* | take* | has | have) ~2 (liability | responsibility) ~4 for ~10
      SUBPROCESSOR | not (relieve | release) ~12 (liability | responsibility) |
    SUBPROCESSOR ~3 (fail* | breach* | does not) ~22 (liable | responsible) |
    (acts | omissions | performance) ~5 SUBPROCESSOR ~20 (liable | responsible | its own) |
    answer* for ~10 SUBPROCESSOR |
    (act | acts | omission* | breach*) ~4 SUBPROCESSOR ~6 (deemed | treated | considered | attributed) |
    not (relieve | release) (the)? PROCESSOR (of | from) ~3 obligations`,
  liableForTheirActs: `(remain* | stay* | is | be | are) ~2 (liable | responsible) ~8 (their | such | its | those) ~2
      (acts | performance | compliance | actions | processing | conduct | failure*) |
    remain* (fully)? (liable | responsible) |
    (liable | responsible | answerable) for their ~3 as (for | if) ~3 own`,
  keepsList: '(maintain* | keep* | publish* | provide*) ~5 list of ~4 SUBPROCESSOR',
  notAList: `supervisory authority |
    (before | prior to) ~8 (new | engag* | adding | enabling | authori*) !(~40 (https | www)) |
    ^ !(~60 (https | www | available | listed) ~40 (notice | notify)) ~60 (notice | notify) ~10 (changes |
      addition) | subprocessing agreements | has the meaning |
    (does | do | will) not (publish | provide | disclose | maintain | share) ~2 list`,
  legalForm: 'inc | llc | ltd | gmbh | corp | corporation | b v | bv | sarl | s a r l | sas | ag | plc | pty | oy | ab',
  beforeName: `(use | uses | engage | engages | appointing | namely | currently | (SUBPROCESSOR | subprocessor |
      subprocessors | processors | subcontractor | subcontractors) (are | is | include | such as | including |
      namely))`,
  /** Capitalised words that open a table’s cell or a list’s item without naming a firm. */
  notAName: `SUBPROCESSOR | DATA | PROCESSOR | CONTROLLER | sub | subprocessor* | subcontractor* | the | a | an |
    this | these | any | all | each | no | none | name | entity | company | purpose* | location | country | address |
    contact | description | service | services | third | affiliate* | authorised | authorized | approved | new |
    list | annex | appendix | schedule | exhibit | hosting | cloud | payment | email | infrastructure | analytics |
    support | data | personal | customer | provider* | vendor* | see | last | effective | signature | date | title |
    type | category | use | notice | notification | objection* | liability | general | current | role | transfers |
    same`,
  otherChanges: '^ (updates | amendment* | modification*) $ | (changes | updates) to (this | these) | liability',
  notLiability: `responsible for (hosting | providing | selecting | maintaining | notifying | entering | informing |
      updating | reviewing) | CONTROLLER (is | are | shall be | will be | remains) ~1 (responsible | liable) |
    (each | neither) party`,
  duty: 'shall | will | must | may | agrees',
  notAuthorisation: `warrants ~12 (relevant | applicable | its) CONTROLLER |
    in the event of (subprocessing | sub-processing) | CONTROLLER is a processor | agrees that (where | if | when) |
    transfer* ~12 (outside | across | third countr*) !(~40 (engag* | appoint*))`,
  leadTime: `${PERIOD} (prior | before | in advance)`,
  toProcess: '(third parties | third party | service providers) ~6 (to process | process | in (the)? processing)',
};

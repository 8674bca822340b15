import type { InsightCues } from '../../cues';

const TELL = `(notify | notifies | notifying | inform | informs | informing | alert | alerts | advise | advises |
  tell | contact | email)`;
const TOLD = '(be | is | are) ~1 (notified | informed | alerted | advised | told)';
const REGULATOR = '(authority | authorities | regulator | regulators | agency | commissioner | ico)';
const ENGAGE = `(engage | engages | appoint | appoints | use | uses | employ | involve | retain | hire | commission |
  add | authorise | authorize | instruct | enlist)`;
const CONSENT = '(consent | approval | authorisation | authorization | permission) !(control*)';
const SUBCONTRACT = `(${ENGAGE} | subcontract | sub contract | outsource | delegate | permit | allow | replace |
  change)`;
const SERVICE = `(agreement | dpa | addendum | contract | term | terms | service | services | subscription | provision |
  processing | relationship | engagement | account | order)`;
const AFFILIATE = `(affiliate !(program* | marketing | link* | scheme | commission* | partner* | network*) |
  affiliates | affiliated (compan* | entit* | undertaking*) | subsidiary | subsidiaries | group (company |
  companies | entity | entities | member | members | undertaking*) | (company | CONTROLLER | PROCESSOR) group
  member* | (companies | entities | members) (of | in | within) ~4 group)`;
const OWN = '(independent | separate | joint | autonomous | sole | distinct)';

export const insights: InsightCues = {
  breach: {
    topic: `BREACH | incident | incidents | (DATA | privacy) ~1 (breach | breaches | violation*) |
      breach (affecting | involving) | any breach !(of) | (DATA | data) ~2 compromised | (breach | breaches) !(of ~2
      (agreement | contract | dpa | terms | obligation* | clauses | warrant*)) ~6 (notif* | DATA | data | security) |
      (aware of | discover* | detect*) ~3 breach |
      (unauthorised | unauthorized | unlawful | accidental) ~4 (access | disclosure | loss | destruction)`,
    notice: `${TELL} | notif* | notice | informed | report | reports | reported | reporting | communicat* |
      escalated | let ~1 know | make ~2 aware`,
    toController: `${TELL} ~3 (CONTROLLER | customers | clients | other party | other) | CONTROLLER ~2 ${TOLD} |
      (notice | notification | report* | notified | escalated | communicat*) ~8 to ~2 CONTROLLER |
      (give | provide | send) (the)? CONTROLLER ~4 (notice | notification)`,
    otherNotice: `${REGULATOR} | data subject* | individuals | audit* | terminat* | request | requests | cure |
      remedy | vulnerabilit*`,
    otherBefore: `(${TELL} | report* | notification* | notice) ~2 (the | a | any)? ~3 ${REGULATOR} ~8 $ | (final |
      full | detailed | follow up | post incident | root cause | subsequent) ~1 (report | analysis | review |
      summary) ~12 $ | (post mortem | (provide | send | deliver | submit) ~3 a written report) ~10 $ |
      (retained | kept | stored) for ~2 $ | (every | each | updates ~3 | past | previous | preceding) $ |
      (enable | allow | so that | meet) ~8 (its | their | your | the) ~2 $`,
    otherAfter: '^ ((a | per) (day | week) | (s)? (prior)? (written)? notice | ~5 (of | after | from) ~3 request)',
    soft: `((where | when | if | whenever | wherever | extent | as far as) (reasonably | commercially)? (feasible |
      possible | practicable) | endeavo* | aim | aims | target | strive* | efforts | typically | normally |
      generally | ideally) !(~3 (any (event | case) | no (event | case) | but)) ~10 $`,
    triggers: {
      confirmation: 'confirm* | determin* | verif*',
      suspicion: 'suspect* | suspicion',
      awareness: 'aware* | discover* | knowledge | learn* | detect* | identif* | known | noticing',
      occurrence: 'occur* | ^ (of | after | from | following) (the | a | any | such) ~3 (breach | incident)',
    },
  },
  subprocessors: {
    topic: `SUBPROCESSOR | subprocess* | sub processing | subcontract* | sub contract* | clause 9 ~8 option |
      (engag* | appoint* | add | adding | new) ~2 (third party | third parties | PROCESSOR) (to | that | which | who)
      process*`,
    change: `new | add | adds | added | adding | addition | additions | additional | replac* | chang* | updat* |
      engag* | appoint* | further | onboard* |
      (allow* | permit* | enabl* | authoris* | authoriz* | use | using) ~2 SUBPROCESSOR | clause 9 | notice period`,
    notice: `${TELL} | notice | notices | notification | notifications | notified | informed | announce* |
      communicate* | let ~1 know | warn | warning`,
    isTold: `CONTROLLER ~2 ${TOLD} |
      (receive | receives | given | get) ~5 (notice | notification* | email* | alert*) !(~4 object*) |
      PROCESSOR (shall | will | must) ~2 ${TELL} | subscrib* ~3 (notice* | notification* | update* | alert*) |
      (subject to | upon | on | with) ~4 (prior | advance) (written)? notice |
      (after | of | from) (being | having been) (notified | informed)`,
    noNotice: `without (prior | advance | any | further)? (notice | notif* | informing) |
      (not | no) (be)? (required | obliged | obligation) to ${TELL} | (on | upon) request ~3 (which | the name*) |
      may (amend | modify | change | update) (this | these) |
      SUBPROCESSOR (shall | will | must | to) ~1 ${TELL} PROCESSOR`,
    inAdvance: `prior | before | beforehand | advance | ahead | intend* | intention | intent | plan | plans |
      planned | propos* | upcoming | wishes | opportunity to object`,
    posting: `(updat* | post* | publish* | amend*) ~8 (list | page | website | site | webpage | url | online | https) |
      (list | page | website) ~12 (update | updated) | (via | on | through) ~2 (website | webpage | web page)`,
    channels: {
      Email: 'email* | e mail* | electronic mail',
      Subscription: `subscribe* | subscribing | subscription mechanism | mechanism ~4 (notice | notif*) | sign up |
        signs up | opt in | rss | mailing list | register (for | to)`,
      'In writing':
        '(written | text form) ~1 (notice | notification) | (notif* | inform* | notice) ~5 (in writing | text form)',
      'In the service': 'in (app | product) | dashboard | console | (admin | CONTROLLER) portal',
    },
    objection: 'object | objects | objected | objecting | objection | objections | oppose | reject | veto',
    leadBefore: `(at least | (no | not) (less | fewer) than | minimum (of)? | notice (period)? (of | is | shall be |
      will be)?) $ | (time period | period of notice | notice period | period for) ~16 (is | be | of | as) $`,
    leadAfter: `^ (s)? (of)? (prior | advance | before | in advance | ahead | beforehand | (written | email)?
      (notice | notification | warning))`,
    windowBefore: `(object | objects | objection | objections | oppose | reject) !(~20 (resol* | terminat* | unable |
      refund | cease | of new | ${TELL} (the)? (customer | client | controller | you))) ~22 (within | no later than)
      ~3 $`,
    remedyBefore: `(terminat* | resol* | unable | cure | audit* | refund | delet* | cease | continue) !(~16 (notify |
      inform)) ~18 $`,
    consent: `(not | no | never) ~10 ${SUBCONTRACT} ~34 without ~7 ${CONSENT} |
      no SUBPROCESSOR ~20 without ~7 ${CONSENT} | not ~6 without ~7 ${CONSENT} ~12 ${SUBCONTRACT} |
      without ~7 ${CONSENT} ~8 not ~4 ${SUBCONTRACT} |
      only ~20 (with | after | upon | if | subject to) ~7 (${CONSENT} | approved | consented) | (obtain | obtains |
      obtaining | seek | require | requires | need | needs | subject to) ~5 (prior | specific | written | express |
      explicit) ~3 ${CONSENT} | (not | no) ~25 unless ~8 (approved | consented | authorised | authorized | agreed) |
      must be (approved | authorised | authorized) | prior (written)? ${CONSENT} ~6 (is | be) (required | obtained)`,
    specific: `specific (prior)? (written)? ${CONSENT} | case by case`,
    general: `!<(specific or | specific and) general (prior | written | advance)? (written)? ${CONSENT} |
      generally (authoris* | authoriz* | consent*) |
      deemed ~4 (consent* | accept* | approv* | authoris* | authoriz*) |
      consents to ~3 (use | engagement) of SUBPROCESSOR | (authorises | authorizes | consents to | agrees that) ~2
      PROCESSOR (to | may) ${ENGAGE} ~2 SUBPROCESSOR !(listed | set | named | identified | in)`,
    specificOrGeneral: 'specific or general | general or specific',
    ban: `(shall | will | may | must) not (${ENGAGE} ~2 SUBPROCESSOR | subcontract | sub contract) | (subprocessing |
      sub processing | subcontracting | SUBPROCESSOR) (is | are) (prohibited | not permitted | not allowed)`,
    exception:
      'without | unless | except | other than | until | that | which | who | if | outside | save | before | objected',
  },
  deletion: {
    deletion: `delete | deletes | deleted | deleting | deletion | erase* | erasure | destroy* | destruction |
      purge* | return | returns | returned | remove | removes | removed | wipe* | dispose* | overwritten | expunge* |
      (comply with | carry out | complete) (this | that | such | the) (instruction | request) |
      (will | shall) (comply | do so) within |
      (retain* | keep | kept | stored) ~8 (no (longer | more) than | maximum)`,
    endOfService: `termination | terminates | terminated |
      (expiry | expiration | end | cessation | completion | conclusion) (date)? of ~3 ${SERVICE} |
      (on | upon | after | following) (expiry | expiration) | ${SERVICE} (has | have | is | has been)? (ends |
      ended | expires | expired | lapses | lapsed | closed | cancelled | canceled | over) | cessation date |
      cancellation | cancels | account (closure | deletion) | (closure | closing | deletion) of ~2 account |
      (close | closes | delete | deletes) ~1 account | no longer provid* | offboarding |
      (term | duration) of ~3 ${SERVICE} (plus | and for | and ~8 thereafter) | post termination |
      ceases (to use | using) | ${SERVICE} ~1 (come | comes) to an end`,
    onRequest: 'request | instruction',
    optional: '!<(we | which | and | or) (may | can | able to) ~7 $ | (not | responsible for) ~3 $',
    window: `export* | retriev* | download* | retain* | retention | keep | keeps | kept | stored | available |
      grace | recover* | may ~3 request`,
    choiceBefore: `(request | requests | notice | election) (is)? (made | received | submitted | given) ~3 within $ |
      (unless | if) ~5 (tell | tells | request | requests | notif* | instruct* | elect* | ask*) ~8 within $`,
    afterWindow: `thereafter | otherwise | after which | afterwards | then | subsequently |
      before (being | it is)? ~1 delet* |
      (after | following | end of | expiry of | expiration of | once) ~5 (period | window | days | time)`,
    backup: 'backup | backups | back up | back ups | archival | archives | snapshots | disaster recovery',
    backupsIncluded: `(including | includes | and | or | with | except | excluding) ~4 (backup* | back up* | archiv*)
      !(~8 (which | will | are | shall))`,
    otherBefore: `!<((delete | destroy | erase) and) (certif* | confirm* | attest*) ~22 $ | (every | preceding) $ |
      (inactive | inactivity) ~4 $ | (unless | except) ~3 (law | laws | legally | required) ~8 (for | up to) $ |
      (billing | invoices | accounting | tax | financial) ~8 (for | up to) $ |
      (refund* | pay | invoice* | cure | remedy) ~10 $`,
    otherAfter: `^ ((s)? (prior | advance)? (written)? notice | before | prior to | in advance | a day | of
      inactivity | ~12 (certify | certificate) !(~12 (delete | destroy)))`,
  },
  mentions: {
    indemnity: `!<(obligation to | obligations to | liable to | duty to) (indemnify | indemnifies) |
      indemnifying (the)? (CONTROLLER | PROCESSOR) | (hold | holds | keep | save) ~8 (harmless | indemnified) |
      (shall | will | agrees to) defend ~6 (against | from)`,
    denial: `(not !(apply | cover | govern | include | only) | never | neither | nor | no (obligation | duty |
      event) | nothing) ~5 $`,
    mutual: '(each | either | both) (party | parties) | each other | mutually | (the)? parties $',
    cap: `capped | not exceed | up to (a | the) (maximum | amount) |
      subject to ~4 (limitation* | limit* | cap) ~3 liability | liability cap`,
    excludedBefore: `(not (subject to | governed by | covered by | intended for | designed for | compliant with) |
      excluding | (not | never) (submit | upload | provide | send | transmit | include) ~20 | (prohibited |
      sensitive | restricted) (data | information) ~40) ~3 $`,
    excludedAfter: '^ ~3 (does | do | shall | will | is | are) not (apply | applicable)',
    noSale: '(not | never | neither | prohibited from | refrain from) ~14 (sell | selling) | no sale',
    asController: `(as | is | are | be | remains | considered | deemed) ~1 (a | an | each)? (${OWN} (and ${OWN})?)?
      (data)? (controller | controllers) !(or ~2 (processor | PROCESSOR) | to | service* | under this) |
      as (a)? (data)? processor or (as)? (a)? (data)? (controller | CONTROLLER) |
      (as | is | are | be) ~1 (an | a | the)? ${OWN} (and ${OWN})? CONTROLLER |
      (is | are | (acts | act | acting) as) the CONTROLLER (of | for | in respect | with respect | $)`,
    ownAccount: `${OWN} | own (right | purposes)`,
    supposed: '(infring* | determin* the purpose*) ~24 $ | (purposes and means) ~12 (considered | deemed) ~2 $',
    subject: `!<((of | to | with | from | for | between | about) (the)?) (CONTROLLER | PROCESSOR) !(s | DATA |
      account | data | personal | contact | usage) |
      (behalf of | instructions of | instructions from | for) (the)? CONTROLLER (who | which)? (acting | acts)? $ |
      (each | both | the) (party | parties) | affiliate* | third (party | parties) | SUBPROCESSOR | providers |
      partners`,
    purposes: {
      'Account management': 'account | accounts | relationship',
      Billing: 'billing | invoic* | payment* | accounting | tax',
      'Usage and analytics': 'usage | analytics | telemetry | statistic*',
      'Security and fraud prevention': 'fraud | abuse | securing | security',
      'Product improvement': 'improv* | develop*',
      Marketing: 'marketing | advertising',
      'Legal compliance': '(legal | regulatory) ~2 obligations',
    },
    affiliate: `!<(not | non) ${AFFILIATE}`,
    affiliateRole: `DATA | SUBPROCESSOR | process | processes | processing | dpa | addendum | behalf | transfer* |
      exporter | rights | CONTROLLER ~4 (include | includes | means) | CONTROLLER and ~2 affiliates | access |
      audit* | instruct* | share* | disclos* | (provide | perform | use | receive) the services`,
    affiliateAside: `(liable | liability | harmless | indemnif* | disclaim* | damages | claims | no warrant* | be
      responsible for) | data subjects ~4 (include | includes | are) |
      (employees | staff | contractors | customers) of ~5 affiliates`,
    controllersAffiliate: `CONTROLLER (s | and its | or its | and | or)? (authorised | authorized | permitted)?
      ${AFFILIATE} | (authorised | authorized | permitted) ${AFFILIATE} | ${AFFILIATE} of (the)? CONTROLLER |
      behalf of itself and`,
    processorsAffiliate: `PROCESSOR (s | and its | or its | and | or)? ${AFFILIATE} |
      ${AFFILIATE} of (the)? PROCESSOR | ${AFFILIATE} ~4 SUBPROCESSOR`,
  },
};

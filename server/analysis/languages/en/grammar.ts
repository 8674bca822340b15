import type { Grammar } from '../../structure/grammar';

const MODAL = '(shall | will | must | agrees to | agree to | undertakes to | commits to)';

/** Objects, and the subjects of conditions such as "if Customer is unable to …". */
const NOT_A_SUBJECT = `(to | of | by | with | from | for | on | between | notify | inform | assist | provide | if |
    where | when | unless | should | extent | extent that | event | event that | case | as)`;
/** After a party that owes nothing: it only acknowledges what the other does, or has something done to it. */
const REPORTS = `~2 (acknowledge* | agree* | understand* | accept*) that (the)? PROCESSOR |
  ~3 (notified | informed | alerted | be given | be provided) |
  (may | can) (request | ask for) ~3 (assistance | help)`;

export const grammar: Grammar = {
  names: {
    CONTROLLER: `controller, data controller, customer, client, subscriber, licensee, merchant, data exporter,
        exporter, you, your`,
    PROCESSOR: `processor, data processor, provider, service provider, supplier, vendor, licensor, data importer,
        importer, we, us, our`,
    SUBPROCESSOR: `subprocessor, subprocessors, sub-processor, sub-processors, subcontractor, subcontractors,
        sub-contractor, sub-contractors, another processor, other processor, other processors, further processor,
        further processors, additional processor, additional processors, third-party processor, third-party
        processors, sub-data processor, sub-data processors, subsequent processor, subsequent processors, secondary
        processors, sub-supplier, sub-suppliers, subservice provider, subservice providers, sub-service providers,
        another data processor, other data processors, sub-sub-processor, sub-sub-processors, further sub-processor,
        further sub-processors, another sub-processor, contracted processor, contracted processors`,
    DATA: `personal data, personal information, personally identifiable information, pii, customer data, customer
        content, customer personal data, customer personal information, client data, client personal data, company
        personal data, company data, controller data, controller personal data, subscriber data, your data, your
        content, protected data, covered data, customer information, user data, service data`,
    BREACH: `personal data breach, personal data breaches, data breach, data breaches, security breach, security
        breaches, security incident, security incidents, data incident, data incidents, breach of security, breaches
        of security, breach of personal data, breaches of personal data, privacy incident, privacy breach, data
        security breach, data security incident, security event, data protection breach, data protection breaches,
        data leak, customer personal data breach, customer data breach, customer data incident, personal data
        incident, personal information breach, data protection incident, breach of the security, breach of data
        security, personal data violation, violation of personal data, personal data protection breach, personal data
        protection breaches, violation of the protection of personal data, security compromise, information security
        incident`,
  },
  lookalikes: `a controller, a processor, a data controller, a data processor, as controller, as processor, as data
      controller, as data processor, independent controller, joint controller, separate controller, independent data
      controller, a service provider, as a sub-processor, as a subprocessor, as sub-processor, as subprocessor, cloud
      provider, hosting provider, third-party provider, third-party service provider, third-party vendor, payment
      processor, customer support, customer service`,
  contractions: {
    'won t': 'will not',
    'shan t': 'shall not',
    'can t': 'cannot',
    'mustn t': 'must not',
    'don t': 'do not',
    'doesn t': 'does not',
    'isn t': 'is not',
    'aren t': 'are not',
    ll: 'will',
  },
  openLabels: 'company, contractor, partner, user, business, organization, organisation, principal, consultant, agency',
  notAParty: `it | its | they | their | and | or | but | that | which | who | the | a | an | this | these | such |
    each | any | all | either | other | both | party | parties | s | data | information | agreement | dpa |
    addendum | law | laws | service | services | personnel | staff | employees | affiliate | affiliates |
    subprocessor* | processors | subcontractor* | subject | subjects | authority | in | with | to | of | by | for |
    on | as | then | written | documented | lawful | processing | additional | further | those | terms | measures |
    clauses | notice | inc | ltd | llc | limited | gmbh | reasonable | not | sub | process | processes | processed |
    sccs | gdpr | relevant | applicable | disclosing | receiving | if | when | where | and | upon | prior | also |
    further | hereby | users`,
  afterProcessor: `${MODAL} (not | only | also | promptly | immediately | reasonably)? (process | notify | inform |
      assist | implement | maintain | delete | return | make available | engage | impose | remain | cooperate |
      allow | take | provide reasonable | ensure that (its | all | any | persons | personnel)) | processes |
    implements | maintains | assists | notifies | becomes aware | may engage | remains (fully)? liable`,
  afterController: `(hereby)? (instructs | authorises | authorizes) | may (object | audit | request) | objects |
    s (documented | written | lawful) instructions | s (instructions | behalf | request) |
    is (solely)? responsible for | acknowledges`,
  beforeController: `(on behalf of | assist | assistance to | instructions (of | from) | instructed by | notify |
      inform) (the)?`,
  meanings: {
    BREACH: `^ ~6 (BREACH | (unauthorised | unauthorized | unlawful | accidental) ~5 (access | destruction |
        disclosure | loss | acquisition))`,
    SUBPROCESSOR: `^ ~3 (SUBPROCESSOR | (third party | third parties | entity | entities | processor | PROCESSOR) ~12
        (engaged | appointed | authorised | authorized | retained) by ~12 (process | processes | processing))`,
    DATA: '^ (the | any | all | any and all)? DATA !(protection | privacy)',
  },
  verb: `shall | will | must | may | can | cannot | is | are | was | has | have | does | do | agree | agrees |
    means | ensure | ensures | undertakes | maintains | implements | uses | provides | acts | applies | remains |
    notifies | assists | authorises | authorizes | acknowledges | we | you | should | processes | informs |
    supports | takes | deletes |
    consents to | approves | accepts | permits | allows | warrants | represents | guarantees | commits | instructs |
    engages | keeps | bears | reserves | confirms`,
  subject: `!<(${NOT_A_SUBJECT} | ${NOT_A_SUBJECT} the) (CONTROLLER | PROCESSOR) !(${REPORTS}) (and ~3)? (hereby |
      also | further | generally | expressly | specifically | only | alone)? (shall | will | must | may | can |
      cannot | is | are | has | have | does | do | agree | agrees | undertake* | commit* | warrant* | represent* |
      ensure* | guarantee* | maintain* | implement* | use | uses | provide | provides | process | processes |
      remain* | notif* | inform | informs | assist | assists | authoris* | authoriz* | acknowledge* | consent |
      consents | grant* | instruct | instructs | confirm* | bears | reserve* | delete* | engage* | make* | take* |
      should | ll) | ^ (#)? (#)? (#)? (the)? (CONTROLLER | PROCESSOR) !(s | ${REPORTS})`,
  bothParties: `(each | either | both | the) (party | parties) (shall | will | must | may | agree* | acknowledge* |
      is | are)`,
  means: `!<(this | that | which | by | the | and | other | any | technical | electronic | reasonable) (means | shall
      mean | will mean | (has | have | shall have | will have) the (same)? meaning* | refers to | is defined as)
      !(of)`,
  definitionsHeading: 'definition | definitions | defined terms | glossary',
  recitalsHeading: '^ (#)? (recitals | whereas | preamble | background) $',
  recital: '^ ~1 whereas',
  operativeWords: 'now therefore | agree as follows | agreed as follows | it is (hereby)? agreed | agreed terms',
  annexHeading: '^ (annex | appendix | schedule | exhibit | attachment | annexure)',
  firstSccClause: '^ clause 1 (purpose and scope | definitions | $)',
  laterSccClause: 'third party beneficiar* | invariability of the clauses | details of the transfer',
};

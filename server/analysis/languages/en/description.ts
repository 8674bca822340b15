const PROCESS = '(process | processes | processed | processing | handle | handles | handled)';
const THIS_AGREEMENT = '(dpa | addendum | agreement | terms | annex | schedule | exhibit | appendix | contract)';

const PEOPLE = `(employee* | staff | personnel | worker* | contractor* | customers | clients | consumer* | user |
    users | visitor* | patient* | student* | pupil* | child | children | parent* | applicant* | candidate* |
    prospect* | leads | subscribers | member* | supplier* | vendors | contacts | contact person* | recipient* |
    participant* | attendee* | guest* | respondent* | donor* | representative* | agents | administrator* |
    developer* | business partner* | shopper* | buyer* | player* | learner* | teacher* | tenant* | passenger* |
    callers | owners | traders | proprietors | holders | clientele | authors | senders | speakers | drivers |
    investors | volunteers | freelancers | advisors | consultants | collaborator* | workforce | CONTROLLER s
    CONTROLLER | (individuals | people | persons) (who | that) ~3 (use | visit | interact | communicate | contact |
    access | fill | submit | register | sign | apply | work | book | buy | purchase | receive))`;

const DATA_KIND = `(!<(the) name | names | email | emails | e-mail | !<(to) address | addresses | phone | telephone |
    contact (details | information | data | info) | date of birth | ip | identifier* | username* | credentials |
    password* | job title* | identification number* | logs | cookie* | photo* | images | recordings | ids | user
    agent | browser | gender | salary | bank | credit card | messages | (location | geolocation | usage | device |
    payment | billing | financial | health | employment | identification | identity | account | log | transaction* |
    communication | profile | technical | authentication | master | connection | professional | order | hr) (data |
    information | details))`;

export const description = {
  topic: `subject matter |
    (details | description | scope | particulars | nature | purpose | purposes | duration) of (the)? ~2 (processing |
      transfer) | processing (details | activities | description) | nature and purpose* |
    (categories | types) of (DATA | data) | processing (operations | summary) | data subjects $ | duration |
    ^ ~1 term | scope | purpose* | ^ ~2 DATA $`,
  /** Sections in which kinds of data and people come up for other reasons. */
  otherMatter: `BREACH | breach | incident* | audit* | SUBPROCESSOR | rights | requests | liability | notices |
    list of parties | security | access control* | prohibited | excluded | not (collect* | process*) |
    CONTROLLER (s)? obligations | records of processing | register | sub-processing`,
  /** Says where the details are, without giving them. */
  pointer: `(subject matter | duration | nature | purpose | purposes | details) ~25 (is | are | as) ~1 (set out | set
      forth | described | specified | defined | detailed | listed | stated | contained | provided) in ~3 (annex |
      appendix | schedule | exhibit | attachment | section | order | cover) $ |
    (subject matter | duration | details) ~25 (is | are) ~1 (set out | set forth | described | specified | defined |
      detailed | listed | stated | contained) in |
    (describes | sets out | sets forth | specifies) ~3 (subject matter | nature | details)`,

  purposeLabel: `^ ~4 subject matter | ^ ~4 nature and (the)? purpose* |
    ^ ~6 !<(account (of)? the | given the | considering the | to the | and) (nature | purpose | purposes | purpose
      s | scope | object | subject) (of | for which) (the)? ~2 (processing | transfer | DATA) |
    ^ (#)? (#)? (purpose | purposes | nature | subject | scope and purpose*) !(of | to | limitation | and legal) |
    ^ ~3 processing (purpose* | operations | activities) | ^ ~6 nature and ~2 purpose* of |
    following ~2 (purposes | processing (activities | operations)) | ^ ~2 (business | permitted) purposes |
    ^ ~2 processing (consists | comprises | involves | includes | covers | will consist | shall consist)`,
  activity: `provid* | provision | perform* | deliver* | host* | stor* | collect* | analy* | operat* | support |
    manag* | send* | transmi* | monitor* | service | services | run | runs | running | enabl* | facilitat* |
    administ* | deal* | retriev* | record* | fulfil* | maint* | verif* | validat* | translat* | develop* | necessary`,
  processedToServe: `!<(review | a) ${PROCESS} ~20 ((to | in order to) (provide | perform | deliver | operate |
      supply | render | fulfil*) | (for | in | in the course of | in connection with | as part of | when | while)
      (the)? (sole | limited)? (purpose of | purposes of)? (the)? (providing | performing | delivering | provision |
      performance | delivery)) ~8 (service* | platform | product* | agreement | software | app | apps | application |
      solution) | (providing | provision of | to provide | performing) ~5 service* ~8 ${PROCESS} ~3 DATA |
    ${PROCESS} ~16 (purpose other than | purposes other than | except to | except as necessary to | as necessary to)
      ~3 (provid* | perform*) |
    ${PROCESS} ~12 for the (sole | limited)? (purpose | purposes) of !(this | the (agreement | dpa) | assisting |
      ensuring) *ing |
    (use | uses | used) ~3 DATA ~8 (other than | only to | solely to | only for | solely for | except to) ~4
      (provid* | perform*) |
    ${PROCESS} ~4 (in order to | so as to) (run | host | send | store | manage | operate | deliver) |
    PROCESSOR (is | has been) (engaged | appointed | commissioned) to (host | store | run | operate | manage | send)`,

  durationLabel: `^ ~6 duration | (period | term | length) of (the)? ~1 processing | ^ ~3 period for which |
    ^ ~3 retention (period* | $) | processing (duration | period) | ^ ~2 how long`,
  lengthOfTime: `term | until | # (days | months | years) | as long as | so long as | while | indefinite* |
    (corresponds | equal*) to |
    (duration | life | lifetime | length | period) of ~4 (${THIS_AGREEMENT} | service* | subscription | account |
      relationship | engagement | use) | (subscription | contract) (period | duration) | ephemeral | transient* |
    ceases | (upon | on | with) (the)? (termination | expir*)`,
  processedForTerm: `(${PROCESS} | retain* | stored) ~16 (for | during | throughout) the (entire | full)? (duration |
      term | life | length | period) of ~4 (${THIS_AGREEMENT} | service* | subscription) |
    (${PROCESS} | retain* | keep | keeps) ~6 (for as long as | for so long as | as long as | for the (duration |
      period | time) (necessary | required | needed) | until ~3 (termination | expir*)) ~12 (service* | agreement |
      account | contract | subscription) |
    (DATA | transfer*) ~10 for the (duration | term) of ~3 (${THIS_AGREEMENT} | service* | subscription) |
    processing ~3 ((continue* | last | lasts | take* place | carried out) (until | for (the (duration | term) | as
      long | so long) | as long as | during | throughout) | (end | ends | cease*) (when | upon | with | on)) |
    (hold | holds | store | stores | keep | keeps | ${PROCESS}) ~3 DATA until ~4 (clos* | cancel* | ends | terminat*) |
    ${PROCESS} ~2 DATA ~12 (for as long as | for so long as) ~4 (agreement | contract | subscription)`,
  agreementLasts: `(this | these) ~3 ${THIS_AGREEMENT} !(~30 (breach | surviv*)) ~30 ((remain* | continue* | stay* |
      is | be) ~1 (in (full)? (force | effect) | effective | valid) ~6 (until | as long as | so long as | for the |
      during | while | throughout) | (continue* | applies | apply | last*) (until | for as long as | for so long as |
      as long as | for the (duration | term) | while) | (terminate* | expire* | end | ends) (automatically |
      simultaneously | concurrently)? (upon | with | when | on) | automatically (terminate* | expire*) |
      coterminous | co-terminous) |
    (term | duration) of (this | these) ~3 ${THIS_AGREEMENT} ~4 (follow* | correspond* | coincide* | same | equal* |
      match* | based) |
    ^ ~2 it (remains | shall remain | will remain | continues) ~3 (force | effect | valid) ~4 (until | as long as |
      so long as | for the (duration | term))`,

  dataLabel: `(categor* | type | types | type s | kind | kinds | classes) of ~2 (DATA | data) !(subject*) |
    ^ ~4 (DATA | data) (categor* | type | types | elements | processed | collected | transferred | concerned | we
      (process | collect)) | ^ (#)? (#)? DATA $ | following ~2 (DATA | data | information) !(subject*) |
    what (DATA | data) | ^ ~3 DATA ~6 (concern* | include* | consist* | comprise*) ~4 following |
    ^ (DATA | data) ~2 ${DATA_KIND}`,
  dataIncludes: `DATA ~10 (include | includes | including | such as | consist* of | compris* | limited to | e g |
      namely | concern*) ~8 ${DATA_KIND} | ${PROCESS} ~6 (names | email addresses | ip addresses) |
    ${PROCESS} ~4 ${DATA_KIND} ~4 ${DATA_KIND} |
    (information | data) (concerned | involved | processed) (includes | comprises | consists of) ~4 ${DATA_KIND} |
    PROCESSOR (store | stores) ~4 ${DATA_KIND} ~4 ${DATA_KIND}`,
  dataKind: DATA_KIND,
  /** Data that is not entrusted, or a statement about something else. */
  ownData: `independent ~1 controller | as (a)? controller | BREACH | point of contact | ^ ~2 signature |
    data protection officer | contact person s | contact information for |
    not ~3 (store | collect | persist | include | submit | upload | provide | responsible | liable) |
    (notice | notification) (shall | will | must) | de-identif* | not part of`,
  statutoryDefinition: 'identified or identifiable',

  peopleLabel: `(categor* | type | types | classes | groups | group) of ~1 (data subject* | individuals | persons |
      people) | ^ ~3 data subjects !(may | must | can | have | who | shall) | data subject (categor* | types) |
    data subjects ~6 (include* | are ~2 ${PEOPLE} | concerned | comprise | consist) |
    ^ ~3 affected (persons | individuals) | ^ ~2 (persons | individuals) (concerned | affected) |
    ^ ~2 whose (DATA | data)`,
  peopleGroup: PEOPLE,
  dataOfPeople: `DATA ~5 (of | about | relating to | concerning | regarding | belonging to | relate* to) ~4
      ${PEOPLE} | processing (concerns | relates to | affects | covers) ~4 ${PEOPLE} |
    data (of | about | relating to) ~2 CONTROLLER (s)? ~1 ${PEOPLE} |
    ${DATA_KIND} ~6 (of | relating to) (the)? CONTROLLER (s)? ~1 ${PEOPLE}`,
  /** People named for another reason than as the subjects of the data. */
  aboutRights: `data subject* (s)? (request* | rights) | request* (from | by) | exercis* | their rights | BREACH |
    approximate | complaint* | (record | records | register*) of ~2 processing | a record`,
  termLabel: '^ (#)? (#)? (term | retention | data retention) !(of | means)',
  tiedToContract: `(term | duration | life | lifetime | length | period) of ~4 (${THIS_AGREEMENT} | service* |
      subscription | account | relationship | engagement | use) |
    (subscription | agreement | contract | service | services | licence | license) (term | period | duration) |
    for the term | as long as | so long as | until ~10 (terminat* | expir* | end | ends | clos*) |
    while ~6 (active | uses | in force | in effect) | coterminous | duration (necessary | required | needed)`,
  peopleData: `${PEOPLE} (s)? ~1 (data | DATA | name | names | email | information | details)`,
  /** Says when the DPA applies, not what the processing is. */
  scopeOnly: `applies | apply | to the extent | ^ (where | when | if) | in the course of | may (be)? process* |
    warrants | SUBPROCESSOR`,
};

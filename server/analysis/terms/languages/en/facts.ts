import type { FactCues } from '../../cues';

const LAW = '(law | laws | legislation)';
const COURT = '(court | courts | tribunal | tribunals)';
const CONTRACT = '(dpa | agreement | addendum | terms | contract | annex | schedule | conditions)';
const MAIN = `(the | your | our | its | their) ~4 (agreement | agreements | terms | contract | msa | tos | conditions)`;
const OF_PLACE = `(the)? (federal | united | people s | us | u s)? (state | states | commonwealth | republic | kingdom |
  principality | province | canton | grand duchy | emirate)? (of)? (the)?`;
const BEFORE_A_NUMBER = '!(!(#))';
const MODULE = '(module | modules) (# | one | two | three)? (and | or | and or)?';

export const facts: FactCues = {
  transfers: {
    scc: `!<(uk) (standard contractual clauses | standard contract clauses | standard data protection clauses | scc |
      sccs | model (contract | contractual)? clauses | (eu | eea) standard clauses | (controller | processor) to
      processor clauses)`,
    transfer: 'transfer | transfers | transferred | third country | third countries | cross border',
    reliance: `apply | applies | applicable to | govern | governs | governed | rely | relies | relying | reliance |
      subject to | (pursuant to | in accordance with | under | through | via | by | by way of | agree to | agrees
      to | accept | accepts | adopt | adopts) (the)? (eu | uk | eea | applicable | relevant | approved | european
      ~2)? (standard | model | scc | sccs | idta | international | privacy | data privacy | us | u s | swiss) |
      basis | based on | covered by | enter into | entered into | enters into | execute | executed | abide |
      comply with | complies with | bound by | use | uses | using | in place | implement* | safeguarded | conclude* |
      signed | transfer mechanism*`,
    incorporated: `incorporated | incorporate | incorporates | attached | annexed hereto |
      (form | forms) ~2 part of | deemed ~3 (signed | executed | entered | completed) |
      hereby (enter | agree | execute)`,
    example: `(such as | like | for example | for instance | e g | (safeguards | mechanism | mechanisms | measures |
      laws | law | means) ~14 including | may (include | use | rely | be | enter | adopt) | can (use | rely |
      ensure) | other than | recipient that has | (its | their | s) own) ~12 $ |
      (adequacy decision | binding corporate rules) ~3 or ~3 $`,
    disowned: `invalid* | struck down | repeal* !(directive) | previously | formerly | schrems | (not | no longer)
      (be)? (rely | relies | relied | use | used | apply | applicable | valid | certified | required) |
      (replace | replaces | replacing | supersede | supersedes | superseding) (the | any | all | earlier | prior) |
      (is | are | was | were | been) (hereby)? (replaced | superseded | terminated)`,
    condition: `(if | event | should | unless | until | extent | as long as | where) ~22 (invalid* | no longer |
      repeal* | struck down | cannot | not be relied) | (amended | updated) ~3 (replaced | superseded) | successor`,
    importer: 'data importer',
    of2021: `(clauses | sccs | decision) ~16 (4 june 2021 | 04 june 2021 | 4th (of)? june 2021 | june 4 2021) |
      2021 (eu)? (sccs | standard contractual) | (module | modules) of ~3 (standard contractual | sccs) |
      docking clause`,
    ofOld: `26 2 of (the)? directive 95 46 | 2010 (eu)? (sccs | standard contractual | model clauses) |
      (clauses | decision) ~8 (27 december 2004 | 15 june 2001) | standard contractual clauses processors |
      clauses ~12 (under | pursuant to) (the)? (eu)? directive 95 46 |
      ^ (clause 4)? obligations of the data exporter $ |
      (appendix | appendices) (1 | 2) ~3 (to | of) the (standard contractual | model) clauses`,
    modules: [
      '(module | !<(#) modules) (1 | one | i)',
      `${MODULE} (2 | two | ii)`,
      `${MODULE} (3 | three | iii) | (module | modules) (2 | two) ~4 (and | or) (3 | three)`,
      `${MODULE} (4 | four | iv)`,
    ],
    certified: 'certif* | selfcertif* | participat* | adhere* | member of | registered | principles',
    bcr: '(its | our | s) (processor | approved)? (binding corporate rules | bcr | bcrs)',
  },
  forum: {
    choiceOfLaw: `(governed | regulated | (construed | interpreted) (in accordance | according | under | by |
      pursuant | and)) ~18 ${LAW} | governing law | choice of law |
      ^ (#)? (#)? (the)? applicable law (is | shall be | ~3 $) | (${CONTRACT} | dispute | disputes) ~12 (subject to |
      falls under | (is | are) (made | concluded) under) ~4 ${LAW} !(~6 (privacy | protection)) |
      ${LAW} ~12 (govern | governs) !(~2 (processing | data | personal | privacy | protection)) |
      ${LAW} ~14 (apply | applies | applicable) to (this | these | the) ~2 ${CONTRACT} |
      (dispute | disputes) ~20 (resolved | settled | decided | determined | heard) ~14 ${LAW} | (^ ~3 | and) (the
      ${LAW} of ~6 | ~1 law) (shall | will)? (exclusively)? (apply | applies | (is | be) applicable)`,
    lawHeading: `governing law | governing laws | choice of law | ^ ~2 !<(with) applicable ${LAW} (and | $) |
      law and (jurisdiction | venue | disputes) | jurisdiction and law | clause 17`,
    lawBefore: `!<(protection | privacy) ${LAW} (and regulations | and (the)? courts)? (of | in | in force in |
      applicable in | in effect in) (~3 | ${OF_PLACE}) $ | (governing | applicable) law (and (jurisdiction | venue |
      courts))? (is | shall be | will be)? (that of)? ${OF_PLACE} $ |
      (clause 17 | governing law) !(~22 ${COURT}) ~22 (be | is | read | of) ${OF_PLACE} $ | clause 17 ~4 $ | ${LAW}
      (of the (country | state | jurisdiction) (where | in which) ~8 | (that | which) governs ~4 | governing the ~3)
      $`,
    lawAfter: `^ (and ~2)? (substantive | federal | state | national | material | internal | civil | commercial)?
      ${LAW}`,
    noChoice: `(if | where | extent) ~4 ${CONTRACT} is governed |
      ^ ~4 (if | where | when | extent) ~8 ${LAW} ~3 (apply | applies) |
      (reference | references) to ~30 (interpreted | construed | read | replaced) |
      (required | permitted | prohibited) (by | under) ~4 ${LAW} to | !<(and (the | any | all)? (personal)?) (data |
      processing | information | transfer | transfers) (that | which)? (is | are)? (governed | regulated | subject
      to) | (incorporated | organised | organized | existing) under`,
    choiceOfCourt: `${COURT} | (exclusive | nonexclusive) jurisdiction | (place of | and | same) jurisdiction |
      jurisdiction (and | provision* | clause*) | ^ ~2 jurisdiction | venue | forum | arbitrat* |
      dispute resolution | clause 18`,
    courtBefore: `(${COURT} | venue | forum | arbitration | seat | seated) !(~12 ${LAW}) ~12 $ |
      jurisdiction (is | of | in | shall be | will be)? ~3 $ | clause 18 !(~22 ${LAW}) ~22 $ |
      clause 18 ~8 ${LAW} and forum ~14 $`,
    courtAfter: `^ ~2 ${COURT}`,
    sameCourts: `(its | whose | their) ${COURT} |
      ${COURT} ~3 (that | such | the same | said) (state | country | jurisdiction) |
      ${COURT} ~1 (thereof | therein | there)`,
    followsMain: `(${LAW} | jurisdiction | venue | forum | ${COURT} | provisions | mechanisms) ~6 (of | in | under |
      as | per | governs | governing | govern | applicable to | applies to) ${MAIN} |
      ^ (as | same as | see) ~3 ${MAIN} | ${MAIN} (s | including)? (governing law | choice of law)`,
    exclusive: `exclusive (jurisdiction | venue | place | forum | competence | and) |
      exclusively ~6 (court* | before) | (only | solely) (by | in | before) ~3 court* |
      sole (jurisdiction | venue | place)`,
    nonExclusive: 'non exclusive | nonexclusive',
    arbitration: 'arbitrat*',
    thisContract: `((this | these) (agreement | terms | contract) | (this | these | the) (dpa | data (processing |
      protection) (agreement | addendum | terms))) ~22 (governed | construed | subject to) |
      (govern | governs | apply to | applies to) this (dpa | agreement)`,
    theClauses: '(these | the) clauses | option (1 | 2 | one | two) | member state | third party beneficiary',
    sccClause: 'clause (17 | 18) | clauses 17 | clause 9 governing law',
    aside: 'without prejudice to | except | other than | save | notwithstanding | unless | ^ ~3 subject to',
  },
  dates: {
    effectiveBefore: `((^ | #) ~4 effective | (this | these | dpa | addendum) ~12 effective | effective date |
      commencement date | start date | date of effect) (is | of | shall be | means)? (as of | as from | from | on |
      as at | starting)? (the | this)? $ | (takes | take | comes into | come into | enters into | enter into |
      (this | these) ~10 with | in) (effect | force) (as of | from | on | since) (the)? $ | (this | these) ~8
      (entered into | made | concluded | commences | (is | are) dated | applies | apply) (as of | on | from | this)?
      (the | this)? $ | ^ (dated | valid from) $`,
    effectiveAfter: '^ (the)? (dpa | addendum)? effective date $ | ^ the (dpa | addendum)? effective date',
    versionBefore: `(updated | update | modified | revised | revision | reviewed | published | last (amended |
      changed | edited)) (date)? (on | as of | at)? $ |
      version (#)? (#)? (#)? (date | dated | of | from | as of)? (on)? $`,
    signedBefore: `(date | dated | date signed | signed on | signed | executed on | date of signature) $ |
      (signature | title) date ~10 $`,
    signature: 'signature | signatures | signed | signatory | witness | executed | ^ (by | title)',
    ownDate: '(this | these | the) ~3 (dpa | agreement | addendum | terms | contract)',
    otherBefore: `(regulation | directive | decision | act | law | gdpr | clauses | sccs | parliament | commission |
      commissioner | ico | framework) ~12 $ |
      (services | service | master | main | principal | subscription) agreement (dated | effective | entered) ~3 $`,
  },
  parties: {
    preamble: `(dpa | agreement | addendum | terms | contract | annex | made | entered | concluded) ~16 between |
      by and between | ^ between | ^ (#)? (the)? parties $ | entered into by | ^ (#)? (#)? we are`,
    opener: '(between | and | we are | entered into by) (the)?',
    anyone: 'entity | person | individual | organisation | organization | party | counterparty',
    nameField: '^ ~4 (name | company | entity) ~6 $',
    hereinafter: '(hereinafter | hereafter) (referred to as | called | known as)? (the)?',
    customerOf: '(customer* | client* | user* | subscriber*) of $',
    address: `(office | offices | business | address | seat | headquarters | located | based | situated | domiciled |
      headquartered | established) (is)? (located | situated)? (at | in) |
      (address | registered office) (is | of)? (located | situated)? (at | in)? | (of | at) ${BEFORE_A_NUMBER}`,
    particulars: `hereinafter | hereafter | (registered | incorporated) (in | with | under) |
      (company | registration | vat | tax) (number | no | id) | including | which |
      (a | an) ~3 (company | corporation) | represented by | on behalf | acting | and (the | you | its | customer) |
      and $ | with (company | registration) | contact | email | tel | phone`,
    notAName: `between | and | by | with | the | this | these | of | to | from | for | is | are | being | a | an |
      or | in | as | means | that | whereas | we | you | if | not | but | be | its | any | each | other | such |
      private | public | was | on | at | name | customer | client | processor | controller | agreement | addendum |
      dpa | party | parties | date | copyright | delaware | importer | exporter | same | insert | your | expressly |
      strictly`,
    commonWord: `policy | terms | service | services | order | form | data | personal | conditions | annex |
      schedule | entity | gdpr | law | laws | contracting | affiliates | process | processing`,
    jointController: 'joint controller (# | a | b)?',
    independentController: 'independent controller',
  },
};

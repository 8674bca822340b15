const ORGANISATIONAL = '(organisational | organizational | administrative | physical | operational | procedural)';
const MEASURES = '(measures | safeguards | controls | precautions | protections | procedures | practices)';

const SECURITY_MEASURES = `((technical | technological) ~4 ${ORGANISATIONAL} ~3 ${MEASURES} | ${ORGANISATIONAL} ~3
    technical ~3 ${MEASURES} | security (${MEASURES} | program | programme) | ${MEASURES} ~6 (article | art) 32 |
    toms | (appropriate | reasonable | adequate | industry standard | suitable | technical) ~2 ${MEASURES}
    (designed | necessary | intended)? (to | for) ~3 (protect* | secur* | safeguard* | prevent* ~3 (unauthori* |
    accidental | unlawful | loss | BREACH)) | ${MEASURES} (that are)? appropriate to the risk*)`;

export const security = {
  topic: `security | ${ORGANISATIONAL} ~2 ${MEASURES} | toms | safeguards | article 32 |
    (these | those | following) measures`,
  measures: SECURITY_MEASURES,
  maintain: `(implement | implements | implementing | operate | operates | set up | sets up | uphold* | deploy* |
      enforce* | adhere* to | follow | follows | put | maintain | maintains | maintaining | take | takes | adopt |
      adopts | apply | applies | in place | !<(the | s | its | CONTROLLER | of) use | uses | employ | employs |
      establish | establishes | established | ensure | ensures | provide | provides | comply with | utilise* |
      utilize* | protect | protects | secure | (has | have) ~2 (implemented | taken | adopted) | responsible for) ~12
      ${SECURITY_MEASURES} |
    ${SECURITY_MEASURES} ~8 (are | is | be | been | has | have) ~1 (implemented | maintained | taken | applied | in
      place) | ${SECURITY_MEASURES} in place`,
  keepSecure: `(comply | compliance) with ~5 (article | art) 32 |
    (shall | will) ~3 (ensure | maintain | guarantee | establish) (the)? security of ~2 (DATA | data | processing) |
    (keep | keeps) ~3 DATA ~2 (secure | safe) | (ensure | maintain) a level of security appropriate |
    (protect | safeguard | secure) ~3 DATA (with | by | through | using) ~3 (measures | safeguards | controls) |
    (maintain | ensure) (information | data) security |
    (shall | will) (protect | safeguard) ~2 DATA (against | from) ~3 (unauthori* | unlawful | accidental | loss)`,
  /** Measures for another end, or owed by someone else. */
  otherMeasures: `(assist* | help) ~14 (technical | measures) | measures ~8 (assist* | help) (the)? CONTROLLER |
    measures ~25 (data subject* (s)? (rights | request*) | respond to requests) |
    !<(and | and its | and PROCESSOR | and each | and all) SUBPROCESSOR ~20 (guarantees | same | equivalent |
      implement*) | (agreement | contract) ~10 SUBPROCESSOR ~25 measures | sufficient (guarantees | expertise) |
    supplementary | transfer* ~25 (appropriate | adequate | suitable) safeguards | safeguards ~12 transfer* |
    (remed* | mitigat*) ~10 BREACH | BREACH ~25 (remed* | mitigat* | notif*) | CONTROLLER is (solely)? responsible |
    deidentified | de-identified | sensitive data transferred | unsuccessful |
    (information | evidence) ~10 (demonstrate | enable | verify) |
    (assessments | audits) ~3 (commissioned | conducted) by (the)? CONTROLLER | agreement ~12 entered into |
    (form | forms | serve* as | deemed | populate*) ~4 annex | record* of processing | exercise their rights`,
  concreteMeasure: `encrypt* | tls | ssl | aes | pseudonymi* | hash* | firewall* | multi-factor | two-factor | mfa |
    2fa | sso | single sign on | access control* | access management | role based | rbac | least privilege |
    backup* | back-up* | penetration | pen test* | vulnerability | intrusion | logging | audit logs | monitoring |
    patch* | antivirus | anti-virus | malware | disaster recovery | business continuity | background check* |
    segregat* | segmentation | isolation | password* | authentication | redundan* | cctv | badge* | code review* |
    security training | awareness training | vpn | incident response |
    security (audits | assessments | testing | reviews | updates) | restricted access | access restrictions`,
  /** Article 32’s examples, recited and not promised. */
  possibilities: `(as appropriate | may include | such as | inter alia | consider) ~8 pseudonymi* |
    pseudonymisation and encryption of DATA | pseudonymization and encryption of DATA | examples of possible`,
  securityDocument: `(described | set out | set forth | available | found | specified | detailed | listed |
      outlined | published | documented | located | accordance | consistent) (at | on | in | here | under | with) ~3
      (trust (center | centre | page | portal) | security ~4 (policy | page | webpage | documentation | overview |
      addendum | exhibit | whitepaper | white paper | standards | terms | statement | portal | annex available)) |
    (security | measures | toms | safeguards) ~16 (https | http | www | (on | at) (PROCESSOR (s)? | its | the)
      (website | web site) | (available | found | described | listed) here) |
    (with | in | see) ~3 (data)? security (addendum | exhibit | whitepaper | white paper | overview | documentation |
      terms | page)`,
  mayChangeMeasures: `(may | right to | entitled to) ~6 (update | modify | change | amend | revise | replace | adapt)
      ~5 (${MEASURES} | toms) | ${MEASURES} ~6 may be (updated | modified | changed | amended)`,
  noWeakening: `(not | no | without | never) ~10 (degrad* | diminish* | reduc* | decreas* | lower* | weaken* | less |
      fall* | lessen* | undercut | compromis* | adverse* | downgrad*) | equivalent | at least |
    (same | higher | comparable | similar) ~2 (level | standard) | or better | or exceed*`,
  otherSections: `(categories | types) of | ^ ~3 purpose* | details of (the)? processing | processing details |
    description of (the)? (processing | transfer) | CONTROLLER (s)? ~1 (obligations | responsibilities)`,
};

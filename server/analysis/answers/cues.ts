import { anyOf, type Cue } from '../structure/cue';

export const DENIAL =
  'not !(limited | only | less | (an)? exhaustive) | no !(less | later | longer) | never | neither | nor | cannot | (doesn | don | isn | aren | won) t';

/** Wording that stops short of saying that something is in place. */
export const HEDGE = anyOf(
  '(plan* | intend* | aim* | expect* | hope*) to | roadmap | working (towards | toward | on) | in progress | pursuing',
  'in (the)? future | not yet | ^ if | (may | could | might | should) !(read | request | ask)',
  'as appropriate | inter alia | for instance | such as (the)? pseudonym* | for example | ^ examples',
  // The headings of the standard clauses' annex, which are often printed with nothing beneath.
  '^ measures (of | for)',
);

export const CUSTOMERS_DUTY =
  '(customer* | client* | you | controller) (is | are | shall be | remain*) ~1 responsible | your responsibility';

export const SECURITY_MEASURES: Record<string, Cue> = {
  encryption_in_transit:
    'encrypt* ~12 (in transit | (in | during) (transmission | transfer | transport)) | in transit ~8 encrypt* | tls | https (encrypt* | only)',
  encryption_at_rest:
    '(encrypt* | aes) ~14 at rest | at rest ~8 (encrypt* | aes) | (disk | storage | database) encryption',
  pseudonymisation: 'pseudonymi*',
  access_control: 'role based | rbac | least privilege* | need to know | access ~8 by role',
  mfa: '(multi | two | 2) factor | multifactor | mfa | 2fa',
  logging:
    '(audit | access | security) (logs | logging | trail*) | (access* | actions | activit* | events) ~3 (is | are) ~1 logged | logging of ~2 access',
  backups:
    '(regular* | daily | automat* | encrypted | nightly | redundant) ~1 backup* | (is | are) ~1 backed up | backups are | backup and (recovery | restor*)',
  patching:
    'vulnerability (management | scan* | assessment*) | scan* ~3 for vulnerabilities | patch management | (security | regular) patch*',
  penetration_tests: '(penetration | pen) test* | pentest*',
  physical:
    'physical (access | entry) (control* | restriction* | is ~1 (restricted | controlled | limited)) | physical security (control* | measures) | cctv | security guards | badge access',
  training:
    '(security | privacy | awareness | data protection | staff | employee) training | (staff | employees | personnel) ~4 (trained | training)',
  incident_response: 'incident (response | management) (plan* | polic* | procedure* | process* | program*)',
};

export const CERTIFICATIONS: Record<string, Cue> = {
  iso_27001: '27001 | iso27001',
  iso_27701: '27701 | iso27701',
  iso_27018: '27018 | iso27018',
  soc_2: 'soc (2 | ii) | soc2',
  pci_dss: 'pci',
  cyber_essentials: 'cyber essentials',
};
export const HOLDS_CERTIFICATE = 'certifi* | audit* | report* | attest* | accredit*';
/** Another firm's certificate, one given as an example, or a standard that is only followed. */
export const NOT_ITS_CERTIFICATE = anyOf(
  'aws | amazon | azure | gcp | hetzner | data (center* | centre*) | datacent* | facilities | providers | (hosting | cloud | infrastructure) (provider | partner*)',
  'sub processor* | subprocessor* | vendors | suppliers',
  'align* | based on | modelled | modeled | principles | such as | e g | if | or (similar | equivalent | other | comparable)',
);

export const PEOPLE: Record<string, Cue> = {
  customers: '!<(prospective | potential) (customers | clients)',
  prospects: 'prospects | (prospective | potential) (customers | clients) | leads',
  users: 'users | (website | site) visitors',
  employees: 'employees | staff | personnel | workers',
  contractors: 'contractors | freelancers | consultants',
  applicants: 'applicants | candidates',
  business_contacts: 'business (contacts | partners) | suppliers | vendors',
  patients: 'patients',
  students: 'students | pupils | learners',
  public: 'members of the public',
};

export const DATA_CATEGORIES: Record<string, Cue> = {
  contact:
    '(^ | first | last | full | as | include | including | data) name | !<(event | file | host | company) names | (email | e mail | postal) address* | contact (details | information | data) | (phone | telephone) number*',
  account: 'username* | password* | credentials | (account | login | authentication) (details | data | information)',
  identity: 'passport* | identity document* | (national insurance | social security | tax) number*',
  demographic: 'demographic* | date* of birth | gender | marital status',
  financial: '(bank | payment | billing | card | financial) (details | data | information | account*)',
  transactions: '(order | purchase | transaction) (histor* | data | records | details) | orders',
  employment: 'salary | salaries | payroll | employment (data | details | records | information)',
  performance: 'performance (reviews | records) | appraisals',
  education: 'cvs | resumes | qualifications | (education* | work | employment) history',
  communications:
    '!<(error | log) messages | correspondence | communication* (content | data) | support (tickets | requests)',
  recordings: 'photo* | video* | recordings | profile (picture* | image*)',
  usage: '(usage | activity | log) (data | logs | information) | access logs',
  device: 'ip address* | device (id* | data | information)',
  location: '(location | geolocation) (data | information) | gps',
  health: '(health | medical) (data | records | information)',
};

export const SPECIAL_CATEGORIES: Record<string, Cue> = {
  health: 'health | medical',
  ethnicity: 'racial | ethnic*',
  politics: 'political',
  beliefs: 'religio* | philosophical',
  union: 'trade union',
  genetic: 'genetic',
  biometric: 'biometric*',
  sexuality: 'sex life | sexual orientation',
};

/** Words that any DPA's description could be made of. One with nothing else in it says nothing about this vendor. */
export const STOCK_WORDS = new Set(
  `a accordance accordingly activities addendum agreed agreement an and any applicable are as basic be behalf by client
  company contract controller customer customers data described documented dpa exporter extent following for forth further
  importer in instructed instructions is it its main necessary obligations of on only or order out perform performance
  personal process processed processes processing processor provide provider providing provision purpose purposes pursuant
  related s section service services set shall solely specified subject such terms that the this to transferred under use
  we will with you your`.split(/\s+/),
);

/** A field that only says where to look. */
export const POINTER = anyOf(
  '(^ ~2 | (is | are | be) ~2) (set (out | forth) | described | specified | listed | detailed | defined | stated | addressed) (in | below | above) | ^ (see | as per | refer to)',
  '^ (voir | cf | siehe | zie | véase) | (décrit* | précisé* | défini*) (à | en | dans) | ergib* sich aus | ergeben sich aus | (beschreven | omschreven) in',
);

export const OWN_ENDS = anyOf(
  '(its | their | our) own ~2 purpose*',
  '(improv* | develop* | enhanc*) ~3 (service* | product* | platform | models) | (service | product | platform) (improvement | development)',
  'train* ~4 (model* | algorithm*) | benchmark*',
);
export const OWN_USE = `(use | uses | process | processes | analy* | aggregat* | anonymi*) ~30 ${OWN_ENDS}`;
export const NO_OWN_USE = anyOf(
  '(not | never) ~14 ((its | their | our) own ~2 purpose* | any (other purpose* | purpose* other than))',
  '(process* | use*) ~8 (only | solely | exclusively) (for (the)? ~2 purpose* | to (provide | perform | deliver))',
  '(only | solely) (process* | use*) ~8 (for (the)? ~2 purpose* | to (provide | perform | deliver))',
);

/** A vendor that is a controller for billing or contact details alone does not use the entrusted data. */
export const CONTROLLERS_USE = `${OWN_ENDS} | (usage | service | telemetry) data | analytics | business purposes`;

export const STAFF_SECRECY =
  '(employee* | staff | personnel | everyone) ~14 (sign | signs | bound by) ~3 (confidentiality | non disclosure | nda*)';
export const NO_INSPECTION = anyOf(
  '(audit* | inspection*) ~40 (not (apply | extend) to | not include | exclud*) ~5 (premises | on site | onsite)',
  'no (on site | onsite | on premise*) (audit* | inspection*) | (on site | onsite | on premise*) audits (no $ | are not)',
);

export const CORE_RIGHTS: Cue[] = [
  'access* | copy | copies | export* | retriev*',
  'correct* | rectif* | amend* | updat*',
  'delet* | eras* | forgotten',
];
export const NAMED_RIGHT = `(request* | right*) ~8 (to | of | for) (be)? (${CORE_RIGHTS.join(' | ')} | opt out | object) | (deletion | erasure) request*`;
export const ALL_RIGHTS =
  'includ* | such as | e g | for example | other* | etc | chapter | (their | its | her | his | subject* | s) rights';

export const PART_OF_CONTRACT = anyOf(
  '(dpa | addendum | agreement | annex) ~24 (forms ~2 part of | is ~2 part of | incorporated (in | into | by) | supplements)',
);

export const HOLDS_DATA = anyOf(
  'hosted | hosting | stored | stores | store | resides | (data (center* | centre*) | servers | infrastructure | facilities) ~4 (located | in)',
  'process* ~6 (takes place | take place | occurs | located) | (is | are | be) ~3 (processed | transferred) | transfer* ~8 (to | in) the united states',
  'hébergé* | stocké* | (sont | est) ~1 (traité* | transféré*) | gehostet | gespeichert | rechenzentr* | *verarbeitung ~6 (erfolgt | findet)',
  'gehost | opgeslagen | alojad* | almacenad*',
);
/** Says where data may not go, or what follows if it does. */
export const NO_LOCATION = `${DENIAL} | if | where | to the extent | in the event | outside | unless | originat* | adequa* | restricted transfer* | data subjects | clauses | planned |
  si | pas | aucun* | hors | en dehors | falls | wenn | sofern | nicht | kein* | außerhalb | indien | niet | geen | buiten | fuera`;

export const SUBPROCESSORS = 'SUBPROCESSOR | sub processor* | subprocessor* | subcontractor* | sub contractor*';
export const KNOWN_PERIOD =
  '(# | one | two | three | four | five | six | seven | ten | twelve | thirty | ninety) ~1 (day* | week* | month* | year*)';

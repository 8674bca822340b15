const SECRECY = '(confidential* | secrecy | non-disclosure | nondisclosure | nda | ndas)';
const STAFF = `(personnel | employee* | staff | persons | person | people | individuals | anyone | everyone |
    workers | contractors | team | agents | workforce | those (who | with | authori*) | representatives | engineers |
    hires | officers | (all | whoever | users ~4) (who | with | that) ~1 access | authorised users | authorized
    users)`;

export const confidentiality = {
  topic: `confidentiality !(integrity | and integrity | availability | and availability | and security) | secrecy |
    non-disclosure`,
  secrecy: `${SECRECY} | confidence | secret | not to disclose`,
  staff: STAFF,
  boundToSecrecy: `(bound | bind* | subject to | commit* | oblig* | undertak* | under (a | an) | sign | signs |
      signed | signing | execute* | agree | agrees | agreed | enter | enters | entered | sworn | requir* | impos* |
      covered) ~10 ${SECRECY} !(integrity | and integrity | availability | information) |
    (duty | duties | obligation* | commitment* | undertaking*) (of | to) ~4 (${SECRECY} | confidence) |
    ${SECRECY} ~2 (obligation* | agreement* | undertaking* | commitment* | dut* | clause* | provisions | terms) |
    ${STAFF} ~14 (keep | treat | hold | maintain | respect | protect | preserve | observe) ~8 (${SECRECY} |
      confidence | secret) !(integrity | and integrity | information) |
    (bind* | bound | oblig* | requir* | prohibit*) ~8 not to disclose |
    ${STAFF} ~8 (respects | keeps | maintains | treats) ~4 ${SECRECY}`,
  staffHeading: 'personnel | staff | employee* | human resources | hr | people | organisational | organizational',
  secrecyAgreement: `${SECRECY} (agreement* | undertaking* | obligation* | commitment*) | ndas`,
  /** Secrecy that does not concern the people who handle the data. */
  otherSecrets: `auditor* | audit | audits | inspection* | report | reports | redact* | business secrets | pricing |
    password* | credentials`,
  dataKeptSecret: `(keep | keeps | treat* | hold | holds) ~8 (DATA | data | information) ~12 (confidential |
      confidence | secret) | (keep | keeps) ~1 confidential ~4 (DATA | data) |
    (maintain* | preserve* | respect* | guarantee*) ~2 confidentiality of ~3 (DATA | data) |
    DATA ~6 (is | as | be | remain* | kept) ~3 confidential |
    (shall | will) (maintain | ensure | preserve) (strict)? confidentiality $ | not disclose ~3 DATA |
    (ensure* | protect*) the confidentiality of ~3 DATA | observe ~2 confidentiality | keep (it | them) confidential`,
  trainedOrRestricted: `train* | awareness | informed of the confidential | need to know |
    (access ~8 (limited | restricted) | (limit* | restrict*) ~4 access) | only authori* | least privilege |
    reliability | (granted | accessible | available) only to`,
};

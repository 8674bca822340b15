const AUDIT = '(audit | audits | inspect | inspection | inspections)';

export const audits = {
  topic: 'audit | audits | auditing | inspection* | demonstrat* ~2 compliance',
  audit: `${AUDIT} !(log* | trail*) | on-site | onsite | assessments | on site | premises |
    examine | visit |
    checks`,
  allowAudit: `(allow | allows | allowing | permit | permits | permitting | submit* ~4 to | enable | enables |
      grant | grants | accept | accepts | tolerate | consent* to | agree* to | accommodate) ~16 ${AUDIT} !(report* |
      log* | trail*) | contribut* to ~3 ${AUDIT} | (allow* | permit*) ~6 (reasonable)? assessments |
    ${AUDIT} (is | are | shall be | will be) (permitted | allowed) | submit ~12 for ${AUDIT} |
    (allow | permit) ~6 to examine ~4 (records | premises | systems | facilities) |
    (give | grant | allow) ~4 auditor* access to ~3 (premises | facilities)`,
  controllerMayAudit: `(CONTROLLER | auditor) ~16 (may | can | right | entitled) !(terminate | suspend | object) ~14
      (${AUDIT} | on-site (visit* | review*)) !(report* | log* | trail* | result* | summar* | questionnaire* |
      right*) | ${AUDIT} ~8 (conducted | carried out | performed | requested | mandated) by (the)? CONTROLLER |
    CONTROLLER (s)? ~2 right* (to | of) ${AUDIT} |
    CONTROLLER ~4 (may | can | right | entitled) ~3 (verify | check | monitor | review | assess) ~10 (on site |
      onsite | premises | facilities) |
    CONTROLLER (may | can) visit ~4 (premises | facilities) to (check | verify | confirm) |
    CONTROLLER ~2 (may | entitled to | right to) (carry out | conduct | perform) ~1 checks ~4 (premises | site)`,
  helpWithAudit: `(cooperat* | assist* | support | supports | facilitat* | participat*) ~6 ${AUDIT} !(report* |
      log*) |
    ${AUDIT} (may | can | shall | will | must) ~2 (be (conducted | carried out | performed | limited) | take place |
      occur) | (further | additional | on-site) ${AUDIT} ~25 (will | shall) be ~6 (expense | subject to)`,
  /** Audits that are not the controller’s audits of the processor. */
  otherAudits: `(internal | own | regular | periodic | annual) (security)? audits |
    PROCESSOR ~3 (audit | audits | conducts | undergoes | performs) ~4 SUBPROCESSOR | fees (paid | payable | due) |
    royalt* | licen* (compliance | usage) | authority (has the right | may) |
    (inspections | audits) ~4 by ~4 (supervisory | regulatory) !(~30 CONTROLLER) | keep confidential |
    nothing ~10 (require* | oblige*) |
    (audit | audits | inspect*) (of)? (such | the | its | each | any)? SUBPROCESSOR`,
  supply: `(make | makes | made | making) ~16 available | provide | provides | providing |
    (be | is | are) (provided | shared | supplied | given) | supply | supplies | furnish | furnishes | share |
    shares | give | gives | submit | deliver | send | available (to | on | upon) | respond | responds | answer |
    answers | complete |
    (request | obtain | access | review) ~5 (copy | copies | report* | summar* | information | documentation |
      evidence) | demonstrate | prove`,
  proofOfCompliance: `(information | documentation | documents | evidence | records | materials | proof | responses)
      ~16 (demonstrat* | verif* | confirm* | prove | evidenc* | show* | assess* | establish* | ascertain*) ~8
      (compliance | complies | complying | compliant | adherence | obligations) |
    (evidence | proof) of ~2 compliance | information ~4 (regarding | about | concerning | on) ~3 compliance |
    (demonstrat* | verif*) ~4 compliance ~14 (information | documentation) |
    compliance (information | documentation) |
    information ~6 (enable | allow) (the)? CONTROLLER to (ensure | verify | check | confirm | assess | monitor) |
    (prove | demonstrate | evidence) ~2 compliance ~10 (on | upon) ~3 request`,
  reports: `(audit | soc | soc2 | attestation | assurance | certification | penetration test* | compliance) ~4
      (report | reports | summary | summaries | results) |
    (copy | copies | summary | summaries) of ~6 (audit* | certific* | report*) |
    (security | audit | diligence) questionnaire*`,
  information: 'information | documentation | certifications | report | reports | questionnaire*',
  otherInformation: `BREACH | impact assessment* !(~60 (demonstrat* | audit*)) |
    CONTROLLER (shall | will | must) ~2 (provide | share | give | submit) | data subject* (with | on request) |
    new SUBPROCESSOR | supplementary measures | transfer impact | nothing ~10 (require* | oblige*) |
    CONTROLLER s failure | (evidence | proof) of CONTROLLER (s)? compliance | deletion ~8 certif* |
    certif* ~8 deletion`,
  records: `(${AUDIT} | access | review | examin*) ~14 (records | documentation | documents | books | information)`,
  reportsOnly: `(no | not) ~4 (permit* | allow* | offer* | entitled | right) ~5 ${AUDIT} |
    (on-site | onsite | physical) ${AUDIT} (is | are) not (permitted | allowed | offered | available) |
    ${AUDIT} (right*)? ~12 (solely | exclusively | only) (by | through) ~8 (report* | certific*) |
    only exercise ~3 audit right* ~20 (by | through) ~10 (report* | certific*) |
    exercise ~3 audit right* (only | solely) (by | through) ~8 (report* | certific*)`,
  /** Leaves a way to an audit open. */
  fallback: `unless | except | if | more than | to the extent | where | other than | without | beyond |
    other customers`,
  notice: '(days | weeks | reasonable | prior | advance) ~3 notice',
  frequency: '(once | one | 1) ~5 (year | annually | months | annum)',
  forController: 'CONTROLLER | PROCESSOR | customers | request',
};

const BREACH = `(BREACH | (unauthorised | unauthorized | unlawful | accidental) ~6 (access | disclosure |
    destruction | loss | acquisition) | breach of ~2 security | (DATA | data) (is | are | has been | was) ~2 (lost |
    stolen | compromised | exposed | leaked) | (loss | theft | compromise) of ~2 DATA | (breach | breaches |
    incident | incidents) (affecting | involving | concerning | that (affects | involves)) | (of | any | a | the |
    such) (confirmed | suspected | actual)? (breach | incident) !(of | by | response | management))`;

export const breaches = {
  topic: 'BREACH | breach notification* | incident* | ^ ~2 breach*',
  breach: `${BREACH} | breach notif* | ^ ~2 (incidents | breaches) $`,
  notifyController: `(notify | notifies | notifying | inform | informs | informing | alert | alerts | advise | tell |
      contact) ~5 CONTROLLER |
    (PROCESSOR | it) ~1 (shall | will | must | agrees to | undertakes to) ~12 (notify | report) !(~2 internal*) |
    (shall | will | must) be (notified | reported) !(internally | to ~3 (team | officer | manage*)) |
    (report* | notice | notification* | communicat* | notified | disclose) ~14 to (the)? (affected)? CONTROLLER |
    CONTROLLER ~5 (notified | informed) | (give | provide | send) ~4 (notice | notification) | let CONTROLLER know |
    notified ~3 to the other party | (notify | inform) (the other party | each other) |
    (email | e-mail | warn) (the)? CONTROLLER | make (the)? CONTROLLER aware |
    bring ~8 to ~3 attention |
    be escalated to (the)? CONTROLLER`,
  notTheProcessorsNotice: `not ~6 (acknowledg* | admission) | ^ ~6 unsuccessful |
    (assist* | help | cooperat*) ~25 (notify | notifying | report) !(~3 CONTROLLER) !(~60 (notify | inform) (the)?
      CONTROLLER) | instruction* ~8 infring* | material breach of | (shall | will) not (notify | inform) |
    (shall | will | must) ~2 notify ~3 (supervisory | authority | data subjects | affected individuals) !(~20
      CONTROLLER) | (personnel | employees | staff) ~5 (report | notify) !(~3 CONTROLLER)`,
  becomingAware: '(becom* | became | being made) aware | discover* | detect* | learning',
  theNotice: `(such | the | this | initial | any) (notice | notification*) | (shall | will | must) ~3 notif* |
    notified`,
  quickly: `without ~2 delay | promptly | prompt | immediately | immediate | forthwith | as soon as | timely |
    expeditious* | as quickly as | at once`,
  onlySerious: `(material | significant | serious | major | high risk) BREACH |
    BREACH ~14 (likely to (result in | cause | pose) ~2 (high | significant | serious | material) | caused by (the)?
      PROCESSOR | attributable to (the)? PROCESSOR | (result* from | due to) (the)? PROCESSOR s)`,
  confirmed: 'confirmed | confirming | confirmation | confirms | verified',
  breachArticles: '(articles | article | art | arts) (32 (to | through)? (34 | 36) | 33 | 32 33)',
  details: `(nature | description | details | consequences | circumstances | scope | extent | summary) of ~3
      (BREACH | breach | incident) | likely consequences | approximate number |
    (provide* | providing | supply | give | share | furnish | include* | contain* | describ* | with) ~8
      (information | details | description | updates) |
    (notice | notification*) ~4 (include* | contain* | describe*) | (article | art) 33 3 |
    keep ~3 (informed | updated) | describe | describes | describing | (data | records | data subjects) ~2 affected |
    (measures | steps) (taken | proposed) | root cause | (written | incident) report`,
  noAdmission: 'not ~6 (acknowledg* | admission) | demonstrate compliance',
  helpWithResponse: 'investigat* | notif* | remediat* | mitigat* | report*',
  /** A breach named only as what security guards against. */
  prevention: `(protect* | safeguard* | prevent* | secure) ~14 against | prevent* ~3 (BREACH | unauthori*) |
    demonstrate compliance | stop and remediate`,
};

const PERSON = `(data subject* | individual | individuals | consumer | consumers | end user* | person | persons |
    user | users)`;
/** "User rights" and "requests by persons" are as often about access control. */
const DATA_SUBJECT = '(data subject* | individual | individuals | consumer | consumers | end user*)';
const RIGHT = `(access | rectif* | correct* | eras* | delet* | restrict* | portability | object* | block* | amend* |
    export* | updat* | retriev*)`;

export const rights = {
  topic: `${DATA_SUBJECT} (s)? ~2 (right | rights | request*) | rights of ~2 ${PERSON} | ^ ~2 data subjects $ |
    dsar* | dsr*`,
  requests: `${DATA_SUBJECT} (s)? ~2 !<(access | audit) (right | rights) | ${DATA_SUBJECT} (s)? ~2 request* |
    (user | users | person) (s)? (privacy | data)? requests |
    (rights | request | requests | inquir* | enquir* | complaint* | correspondence) ~9 (of | from | by) ~4 ${PERSON}
      !(s consent) |
    ${PERSON} ~10 (exercis* | (makes | submits | sends) (a | an | any) ~1 request | contacts (the)? PROCESSOR) |
    exercis* ~3 (their | his | her | those) ~3 rights | chapter (iii | 3) |
    (articles | art | arts) (12 | 15) (to | through)? (21 | 22 | 23) | dsar* | dsr* | subject access |
    (right | rights | requests) (of | to | for) ${RIGHT} ~3 ${RIGHT} |
    (data access | deletion | erasure | privacy | rights) requests | ${RIGHT} ~2 ${RIGHT} ~3 (requests | rights) |
    obligations (to | towards | toward | vis a vis) (the)? data subjects |
    ${PERSON} (s)? ~6 (their | his | her) request* | (respond* | reply*) to ~2 ${DATA_SUBJECT} |
    (${PERSON} | people) ~2 (seeking | requesting | asking | ask | who (ask | request | want)) ~3
      (${RIGHT} | see)`,
  suchRequests: '(such | these | those | the | that | any) (a)? request* | respond*',
  /** Requests of authorities, and rights that are not those of Chapter III. */
  otherRequests: `^ !(~99 (data subject* | consumer* | individuals)) ~99 (law enforcement | government* | subpoena* |
      public authorit* | court order) | third party beneficiar* | rights and freedoms !(~60 request*) |
    audit right* | right* (to | of) audit | (risk* | affect* | prejudic* | violat* | infring*) ~10 rights of |
    under the standard contractual clauses |
    (notif* | communicat*) ~3 (to | with) ~2 data subjects ~10 BREACH !(~25 (request* | rights))`,
  provideTools: `(provide* | offer* | make* available | include* | give* | use | using | through | via) ~8 (tools |
      functionalit* | features | self-service | controls | ability | the means | dashboard | api | interface |
      capabilit*) | (enable* | allow* | permit*) (the)? CONTROLLER to |
    measures ~4 (support | enable | facilitate | allow) | facilitat* |
    (provide* | give* | supply) ~5 information ~10 (respond | answer | fulfil*)`,
  actOnData: `${RIGHT} ~3 ${RIGHT}`,
  actsOnRequest: `PROCESSOR (shall | will) ~4 (comply with | fulfil* | honor | honour | action | execute | implement)
      ~6 request* | PROCESSOR (shall | will) ~6 (correct | rectify) ~3 (delete | erase | block | restrict)`,
  forward: `forward* | redirect* | refer | refers |
    (direct !(business | marketing) | directs | pass | passes | send | sends | relay* | transmit* | advise*) ~12
      (to | CONTROLLER) | (notify | notifies | inform | informs) (the)? CONTROLLER |
    (shall | will) ~2 (notify | inform)`,
  closedList: '(only | solely | limited to | exclusively) ~6 (access | rectif* | correct* | eras* | delet*)',
  access: 'access | copy | export*',
  correction: 'rectif* | correct* | amend* | updat*',
  erasure: 'eras* | delet*',
  leftToController: 'CONTROLLER (is | will be | shall be) (solely)? responsible',
  heading: `^ (#)? (#)? ~1 (data subject* | individual | consumer) (s)? (rights | requests) $ |
    ^ (#)? (#)? rights of (the)? data subject* $`,
};

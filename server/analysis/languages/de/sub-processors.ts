const TELL = `(informier* | unterricht* | benachrichtig* | mitteil* | mitzuteilen | mitgeteilt | teilt | meld* |
    gemeldet | anzeig* | anzuzeigen | zeigt | hinweis* | hinzuweisen | weist | in kenntnis | aufmerksam | ankündig* |
    anzukündigen | kündigt ~12 an)`;
const ENGAGE = `(beauftrag* | einsetz* | einzusetzen | einsatz | eingesetzt | hinzuzieh* | hinzuzuziehen |
    heranzieh* | heranzuziehen | einschalt* | einzuschalten | in anspruch | inanspruchnahme | bedienen)`;
const CONSENT = '(zustimmung | genehmigung | einwilligung | erlaubnis | einverständnis)';
const PERIOD = '(tag | tage | tagen | werktagen | kalendertagen | woche | wochen | monat | monats | monaten)';

export const subProcessors = {
  topic: 'SUBPROCESSOR | unterbeauftrag* | unterauftrag*',
  ban: `(unterbeauftragung | SUBPROCESSOR) (ist | sind) (unzulässig | nicht (gestattet | zulässig) |
      ausgeschlossen) | darf keine SUBPROCESSOR`,
  exception: 'ohne | sofern | soweit | wenn | es sei denn | außer',
  authorised: `(allgemeine* | generelle* | gesonderte*) ~2 ${CONSENT} |
    CONTROLLER (stimmt | genehmigt | gestattet | erlaubt | ermächtigt) |
    (erteilt | erklärt) ~8 (${CONSENT} | einverstanden) | (gelten | gilt) ~4 genehmigt | ist ~8 einverstanden`,
  notAuthorisation: 'betroffene*',
  mayEngage: `(darf | kann | berechtigt) ~12 SUBPROCESSOR ~10 ${ENGAGE} |
    ${ENGAGE} ~4 SUBPROCESSOR ~6 ist (zulässig | gestattet)`,
  consentNeeded: `(nur | erst | nicht ohne | ohne | bedarf | bedürfen) ~10 ${CONSENT} |
    ${CONSENT} ~6 (einzuholen | erforderlich)`,
  generalConsent: 'allgemeine* | generelle* | (gilt | gelten) ~6 (erteilt | genehmigt) | drittland | drittstaat*',
  noneUsed: 'keine SUBPROCESSOR (eingesetzt | beauftragt | ein) | (derzeit | aktuell | zurzeit) ~3 keine SUBPROCESSOR',
  list: '*liste | übersicht | verzeichnis | aufgeführt* | aufgelistet* | gelistet*',
  whereListed: `https | http | www | website | webseite | internetseite | abrufbar | einsehbar |
    auf (anfrage | verlangen | wunsch)`,
  listedAt: 'SUBPROCESSOR ~14 (https | http | www) | (https | http | www | website | webseite) ~14 SUBPROCESSOR',
  keepsList: 'führt ~4 *liste',
  notAList: 'aufsichtsbehörde*',
  listHeading: '^ ~6 SUBPROCESSOR ~3 $ | (folgende* | nachfolgende*) ~2 SUBPROCESSOR | liste der ~2 SUBPROCESSOR',
  legalForm: 'gmbh | ag | se | kg | ug | inc | llc | ltd | sarl | b v',
  beforeName: 'folgende* (SUBPROCESSOR | subunternehmer | unterauftragnehmer | unterauftragsverarbeiter) (ein)?',
  notAName: `der | die | das | ein | eine | als | bei | für | im | in | name | firma | anschrift | leistung* |
    zweck | ort | land | sitz | keine | *dienstleister | *anbieter | unter* | sub* | hosting | anlage | stand |
    datum | *ung | *ungen`,
  duty: 'muss | darf | wird | hat | ist | sind',
  change: `neue* | weitere* | änderung* | *wechsel* | hinzuziehung | ersetzung | ersetz* | beabsichtig* | ${ENGAGE}`,
  otherChanges: 'schlussbestimmungen | haftung',
  tell: `${TELL} | information`,
  inAdvance: `vorab | vorher* | zuvor | vor !(ort) | bevor | im voraus | beabsichtig* | geplant* | rechtzeitig |
    vorlauf*`,
  leadTime: `${PERIOD} (vor | vorher | im voraus)`,
  afterwards: 'nachträglich | im nachhinein',
  onlyPosted: 'durch (aktualisierung | veröffentlichung) !(~20 e-mail) | regelmäßig ~4 (prüfen | einsehen)',
  controllerTells: 'CONTROLLER (informiert | teilt) (den | dem) PROCESSOR',
  period: `(innerhalb | binnen | frist) ~5 ${PERIOD}`,
  object: 'widersp* | einspruch* | einwände | einwand | einwendung* | ablehn*',
  otherObjection: 'betroffene* | im widerspruch | widersprüche*',
  mayTerminate: 'sonderkündigungsrecht | CONTROLLER ~10 kündigen',
  subscribe: 'abonnier* | newsletter | registrier*',
  soleRemedy: 'einzige* (rechtsbehelf | rechtsmittel)',
  sameDuties: `(dieselben | denselben | gleichen | gleiche | gleichwertig* | vergleichbar* | entsprechende*) ~3
      (*pflichten | *verpflichtungen | regelungen | *niveau) |
    (*pflichten | regelungen | vereinbarungen) ~16 (entsprechen | vergleichbar | auch (gegenüber | für) ~2
      SUBPROCESSOR) | (art | artikel) 28 (abs | absatz)? (2 | 3 | 4) |
    *pflichten aus diese* ~10 (übertragen | aufzuerlegen | auferlegen) |
    (*vertrag | vereinbarung*) ~12 diese* ~1 (vertrag* | vereinbarung) ~2 (entspricht | entsprechen | genügt)`,
  bind: '*vertrag* | vereinbarung* | auferleg* | aufzuerlegen | erlegt | verpflicht* | übertrag* | gelten',
  notFlowDown: 'kopie | nicht nach',
  liable: 'haftet | haften | haftung | haftbar | verantwortlich | einzustehen | steht ~12 ein',
  liableForThem: `(haftet | haftung | haftbar | verantwortlich | steht) ~20 SUBPROCESSOR |
    SUBPROCESSOR ~20 (haftet | haftbar | verantwortlich | einzustehen)`,
  liableForTheirActs: 'haftet ~8 (deren | dessen) | wie für eigenes',
  notLiability: 'CONTROLLER (ist | haftet) ~2 (verantwortlich | für) | haftet nicht',
  toProcess: 'dritte* ~8 (verarbeitung | verarbeiten)',
};

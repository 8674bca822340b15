import type { InsightCues } from '../../cues';

const TELL = `(informier* | unterricht* | benachrichtig* | meld* | mitteil* | mitzuteilen | mitgeteilt | teilt |
  anzeig* | anzuzeigen | angezeigt | zeigt | gemeldet | ankundig* | anzukundigen | in kenntnis | information)`;
const CONSENT = '(zustimmung | genehmigung | einwilligung | erlaubnis)';
const OBJECT = '(einspruch* | widerspr* | einwand* | ablehn*)';
const AFFILIATE = `(verbundene* (unternehmen* | gesellschaft*) | konzerngesellschaft* | konzernunternehmen |
  tochtergesellschaft* | tochterunternehmen)`;
const OWN = '(eigenstandig* | eigene* | unabhangig* | gemeinsam* | selbststandig*)';

export const insights: InsightCues = {
  breach: {
    topic: 'BREACH | verletzung* ~4 (schutz* | DATA | sicherheit) | *vorfall* | datenschutzverstoss*',
    notice: `${TELL} | *meldung`,
    toController: `${TELL} ~5 (den | dem | an den) CONTROLLER | (den | dem) CONTROLLER ~25 ${TELL}`,
    otherNotice: '*behorde* | betroffene* | anfrage* | kundig*',
    otherBefore: '(*behorde | *behorden | abschlussbericht*) ~6 $ | alle $',
    otherAfter: '^ (am tag | pro tag | (an die | der | bei der) ~1 *behorde)',
    soft: '(moglichst | nach moglichkeit | (soweit | wenn | sofern) moglich | in der regel) ~5 $',
    triggers: {
      confirmation: 'bestatig*',
      suspicion: 'verdacht*',
      awareness: 'kenntnis* | bekannt* | entdeck* | feststell*',
      occurrence: 'eintritt | auftreten',
    },
  },
  subprocessors: {
    topic: 'SUBPROCESSOR | unterauftrag* | unterbeauftrag* | subunternehm*',
    change: `neue* | weitere* | anderung* | hinzuzieh* | ersetz* | wechsel* | beauftrag* | einsatz | austausch* |
      SUBPROCESSOR`,
    notice: TELL,
    isTold: `CONTROLLER (wird | ist) ~20 (informiert | benachrichtigt | zu informieren | unterrichtet) |
      (wird | ist) der CONTROLLER ~20 (informiert | zu informieren)`,
    noNotice: 'ohne (vorherige)? (ankundigung | mitteilung | information) | auf (anfrage | verlangen)',
    inAdvance: 'vor | vorab | vorher* | zuvor | voraus | bevor | beabsichtig* | geplant* | rechtzeitig',
    posting: `(liste | webseite | website) ~10 (aktualisier* | veroffentlich*) |
      (aktualisier* | veroffentlich*) ~8 (liste | webseite | website)`,
    channels: {
      Email: 'e mail | email',
      Subscription: 'abonn* | newsletter',
      'In writing': 'schriftlich* | textform',
      'In the service': 'kundenkonto | kundenportal | kundenbereich',
    },
    objection: OBJECT,
    leadBefore: '(mindestens | spatestens | vorlauf von | vorlaufzeit von | vorlauffrist von) $',
    leadAfter: '^ (vor | vorab | vorher | zuvor | im voraus | bevor)',
    windowBefore: `(kann | ${OBJECT}) ~16 (innerhalb | binnen) ~4 $`,
    remedyBefore: '(kundigen | kundigung* | sonderkundigung*) ~14 $',
    consent: `(nur | erst | ausschliesslich) ~10 (mit | nach) ~6 ${CONSENT} | (nicht | keine*) ~20 ohne ~6 ${CONSENT} |
      ohne ~6 ${CONSENT} ~12 (nicht | keine*) | (bedarf | bedurfen) ~8 ${CONSENT} | ${CONSENT} ~8 einzuholen`,
    specific: `(gesonderte* | spezifische*) ~2 ${CONSENT} | im einzelfall`,
    general: `!<(oder) (allgemeine* | generelle*) ~2 ${CONSENT} | gilt ~8 als (erteilt | genehmigt) |
      stimmt ~6 (allgemein | generell)`,
    specificOrGeneral: 'gesonderte* oder allgemeine* | allgemeine* oder gesonderte*',
    ban: `darf keine SUBPROCESSOR | (SUBPROCESSOR | unterbeauftragung) ~2 ist (unzulassig | untersagt | nicht
      gestattet | nicht zulassig | ausgeschlossen)`,
    exception: 'ohne | es sei denn | ausser | sofern | soweit | wenn',
  },
  deletion: {
    deletion: `losch* | geloscht | vernicht* | zuruckgeben | zuruckzugeben | zuruckgegeben | ruckgabe | herausgeben |
      herauszugeben | auszuhandigen`,
    endOfService: `beendigung | vertragsende | vertragsbeendigung | kundigung | auftragsende |
      (abschluss | ende | ablauf) ~3 (*vertrag* | *leistung* | arbeiten | auftrag* | verarbeitung | *laufzeit)`,
    onRequest: 'aufforderung | verlangen | weisung',
    optional: '(kann | konnen) ~14 $',
    window: 'export* | herunterlad* | abruf* | aufbewahr* | gespeichert | verfugbar | zur verfugung',
    choiceBefore: '(sofern | wenn) ~6 nicht (innerhalb | binnen) (von)? $',
    afterWindow: 'danach | anschliessend | nach (ablauf)? dieser frist | nach ablauf der frist',
    backup: 'backup* | sicherungskopie* | datensicherung*',
    backupsIncluded: '(einschliesslich | inklusive | sowie | und) ~2 (backup* | sicherungskopie* | datensicherung*)',
    otherBefore: '(bestatig* | nachweis* | *protokoll | dokumentation*) ~12 $',
    otherAfter: '^ (vor | ~8 (bestatig* | nachzuweisen))',
  },
  mentions: {
    indemnity: 'freizustellen | freistellen | (stellt | stellen) ~25 frei | schadlos',
    denial: '(nicht | kein | keine) ~3 $',
    mutual: '(die | beide | jede) (parteien | partei) | gegenseitig | wechselseitig',
    cap: 'begrenzt auf | hochstbetrag | haftungsbeschrankung* | haftungsbegrenzung*',
    excludedBefore: '(unterliegt | unterliegen) nicht ~2 $',
    excludedAfter: '^ ~3 (gilt nicht | keine anwendung | nicht anwendbar)',
    noSale: '(nicht | weder) ~8 verkaufen | verkauft ~6 nicht',
    asController: `als (${OWN})? (verantwortlicher | CONTROLLER) |
      (ist | sind) ~8 ${OWN} (verantwortlich* | CONTROLLER) |
      in eigener (datenschutzrechtlicher)? verantwortung ~6 (verarbeit* | daten | DATA)`,
    ownAccount: `${OWN} !(verantwortung)`,
    supposed: '(verstoss* | zwecke und mittel) ~16 $',
    subject: `!<(des | dem | den | vom) (CONTROLLER | PROCESSOR) | (die | beide | jede) (parteien | partei) |
      dritte | SUBPROCESSOR`,
    purposes: {
      'Account management': '*konto* | vertragsverwaltung | kundenverwaltung',
      Billing: 'abrechnung* | rechnung* | buchhaltung',
      'Usage and analytics': 'nutzungsdaten | analyse* | statisti*',
      'Security and fraud prevention': 'betrug* | missbrauch*',
      'Product improvement': '*verbesserung | weiterentwicklung',
      Marketing: 'marketing | werbung',
    },
    affiliate: AFFILIATE,
    affiliateRole: 'DATA | SUBPROCESSOR | verarbeit* | vereinbarung | vertrag* | namen | rechte',
    affiliateAside: 'haftung* | haftet | freistell* | schaden*',
    controllersAffiliate: `${AFFILIATE} des CONTROLLER | CONTROLLER ~3 ${AFFILIATE}`,
    processorsAffiliate: `${AFFILIATE} des PROCESSOR | PROCESSOR ~3 ${AFFILIATE}`,
  },
};

const MEASURES = `(technisch* ~2 organisatorisch* ~1 *maßnahmen | *sicherheitsmaßnahmen | schutzmaßnahmen | tom |
    toms | (art | artikel) 32 ~5 maßnahmen | maßnahmen ~3 (art | artikel) 32)`;

export const security = {
  topic: `*sicherheit | ${MEASURES} | *kontrolle | (art | artikel) 32`,
  measures: MEASURES,
  maintain: `trifft | treffen | getroffen | ergreif* | ergriffen | umsetz* | umzusetzen | umgesetzt | setzt |
    gewährleist* | einzuhalten | einhalt* | aufrecht* | implementier* | verbindlich | verpflichtet`,
  keepSecure: 'sicherheit ~3 (art | artikel) ~10 herzustellen | angemessenes schutzniveau ~4 gewährleist*',
  otherMeasures: `vertraulich zu behandeln | verzeichnis* | unterstütz* | SUBPROCESSOR | BREACH | überzeugen |
    nachweis* | nicht mehr genügen`,
  otherSections: '(art | arten | kategorien) (der | von) | zweck* | gegenstand',
  concreteMeasure: `*verschlüssel* | tls | ssl | pseudonymisier* | firewall* | zwei-faktor* | 2fa | *passw* |
    *kennw* | backup* | datensicherung* | protokollierung | virenschutz* | virenscanner | alarmanlage* |
    videoüberwachung | berechtigungskonzept* | rollenkonzept* | mandantentrennung | penetrationstest* | vpn | usv |
    notfallplan* | schließsystem* | chipkarte* | zutrittskontroll* | zugangskontroll* | zugriffskontroll*`,
  possibilities: 'gegebenenfalls unter anderem | beispiel | beispiele',
  securityDocument: `(https | http | www) ~14 (*maßnahmen | tom | toms) |
    (*maßnahmen | tom | toms) ~14 (https | http | www) |
    (sicherheitskonzept | sicherheitsdokumentation) ~6 (beschrieben | abrufbar | einsehbar)`,
  mayChangeMeasures: `*maßnahmen ~12 (ändern | anpassen | anzupassen | angepasst | geändert | vorbehalten) |
    änderung ~4 *maßnahmen ~6 vorbehalten`,
  noWeakening: `nicht ~3 (unterschritten | unterschreiten | verringer* | abgesenkt | verschlechter* | reduzier*) |
    gleichwertig* | mindestens | adäquate`,
};

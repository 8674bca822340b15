const CONTRACT = '(*vertrag | *vertrags | *vertrages | *vereinbarung | auftrag | auftrags | auftrages | avv)';
const PEOPLE = `(*mitarbeiter* | beschäftigte* | arbeitnehmer* | interessent* | *nutzer* | *besucher* | lieferant* |
    bewerber* | ansprechpartner* | abonnent* | patient* | mitglied* | *teilnehmer* | geschäftspartner* | schüler* |
    empfänger* | endkunde* | handelsvertreter* | CONTROLLER (des | der) CONTROLLER)`;
const KIND = `(name | namen | vorname* | *adresse* | anschrift* | e-mail | telefon* | *stammdaten | kontaktdaten |
    kommunikationsdaten | *nutzungsdaten | zahlungsdaten | *abrechnungsdaten | bestandsdaten | vertragsdaten |
    protokolldaten | logdaten | logfiles | standortdaten | gesundheitsdaten | geburtsdatum | bankverbindung* |
    bankdaten | kundenhistorie | ip | zugangsdaten | inhaltsdaten)`;

export const description = {
  topic: '(gegenstand | art | zweck | dauer | umfang) ~4 (*verarbeitung | auftrags | daten) | kategorien',
  otherMatter: 'verzeichnis* | BREACH | SUBPROCESSOR | haftung | *kontroll* | *rechte | *maßnahmen',
  pointer: `(gegenstand | dauer | zweck | art) ~25 (ergeben | ergibt) sich aus |
    (gegenstand | dauer | zweck) ~25 (festgelegt | beschrieben | geregelt) $`,
  purposeLabel: `^ ~4 (gegenstand | *gegenstand | zweck | zwecke | verarbeitungszweck*) | (art | umfang) und zweck* |
    art der verarbeitung`,
  activity: `*bereitstell* | erbring* | *hosting | speicher* | betrieb | *leistung* | *dienst* | wartung | support |
    verwalt* | durchführ* | analyse* | versand | nutzung`,
  processedToServe: `verarbeit* ~16 (zur | zum zweck* der | im rahmen der | für die) (erbringung | bereitstellung |
      erfüllung | durchführung) | (erbringung | bereitstellung) ~10 verarbeitet`,
  scopeOnly: 'gilt | soweit | findet ~6 anwendung',
  durationLabel: '^ ~5 (dauer | laufzeit | *dauer)',
  termLabel: '^ ~3 (kündigung | beendigung | inkrafttreten)',
  tiedToContract: `(laufzeit | dauer) (des | der) ~1 ${CONTRACT} | solange | unbestimmte zeit | vertragslaufzeit`,
  lengthOfTime: `(laufzeit | dauer) (des | der) ~1 (haupt* | leistungs* | nutzung* | dienst* | rahmen* |
      abonnement*) | entspricht | richtet sich | solange | bis (zur | zum) | unbestimmte zeit | unbefristet |
    vertragslaufzeit | # (jahre* | monate*) | endet`,
  processedForTerm: 'verarbeit* ~12 (für die | während der) (dauer | laufzeit | vertragslaufzeit)',
  agreementLasts: `(diese* | der | die) ${CONTRACT} ~12 (endet (mit | automatisch) | (gilt | läuft) ~3 (solange | für
      die dauer) | auf unbestimmte zeit) | (laufzeit | dauer) diese* ~1 ${CONTRACT} ~3 (entspricht | richtet)`,
  dataLabel: `(art | arten | kategorien | kategorie) (der | von)? ~1 (DATA | daten) | datenarten | datenkategorien |
    folgende* ~1 (DATA | daten)`,
  dataKind: `${KIND} | kontakt* | *kennung* | personaldaten | cookie*`,
  dataIncludes: `(DATA | daten) ~8 (insbesondere | wie | z b | umfassen | nämlich) ~6 ${KIND}`,
  ownData: 'BREACH | datenschutzbeauftragte* | anlaufstelle | unterschrift | keinen einfluss',
  statutoryDefinition: 'identifizierte oder identifizierbare',
  peopleLabel: `(kategorien | kreis | gruppen) ~2 betroffene* | ^ ~3 (betroffene | betroffenen) | personengruppen |
    personenkategorien | betroffenenkategorien`,
  peopleGroup: `${PEOPLE} | ^ ~12 CONTROLLER $ | kontakte | partner* | dienstleister*`,
  dataOfPeople: `(DATA | daten) (von | der | seiner | ihrer) ~2 ${PEOPLE}`,
  peopleData: 'mitarbeiterdaten | beschäftigtendaten | nutzerdaten | bewerberdaten | patientendaten',
  aboutRights: 'anfrage* | antrag | anträge* | rechte | BREACH | ungefähre*',
};

const CONTRACT = '(*vertrag | *vertrags | *vertrages | *vereinbarung | auftrag | auftrags | auftrages | avv)';

export const document = {
  title: `auftragsverarbeitung* | auftragsdatenverarbeitung* | datenverarbeitungsver* | auftragsbearbeitung* | avv |
    av-vertrag | verarbeitung ~4 im auftrag | data processing (agreement | addendum)`,
  callsItselfContract: `(diese* | vorliegende*) (${CONTRACT} | anlage) | parteien | vertragsparteien`,
  callsItselfOtherwise: `diese* (datenschutzerklärung | datenschutzhinweise* | leitfaden | ratgeber | seite |
      beitrag | orientierungshilfe)`,
  otherTitle: `datenschutzerklärung | datenschutzhinweise | datenschutzrichtlinie | leitfaden | ratgeber |
    orientierungshilfe | kurzpapier | checkliste`,
  ownAnnex: '*verarbeitung | DATA | SUBPROCESSOR | *maßnahmen | *sicherheit | standardvertragsklauseln | weisung*',
  processorRole: 'im auftrag | weisung* (des | der | von) CONTROLLER',
  betweenControllers: 'gemeinsam* verantwortlich* | eigenständige verantwortliche | (art | artikel) 26',
  duty: `PROCESSOR ~2 (verarbeitet | verpflichtet | unterstützt | informiert | wird | hat | darf | stellt |
      gewährleistet | trifft)`,
};

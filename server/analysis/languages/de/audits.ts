const AUDIT = `(audit | audits | *prüfung | *prüfungen | inspektion* | kontrolle | kontrollen | kontrollieren |
    überprüfen | prüfen | *kontrollrecht* | überzeugen)`;

export const audits = {
  topic: 'audit* | *kontrollrecht* | inspektion* | nachweis* | überprüfungen | kontrollen',
  audit: AUDIT,
  allowAudit: `(ermöglich* | gestatt* | duld* | erlaub*) ~16 ${AUDIT} |
    ${AUDIT} ~25 (ermöglich* | gestatt* | duld* | zulassen | zuzulassen)`,
  controllerMayAudit: `CONTROLLER ~4 (recht | berechtigt | kann | darf) !(~12 kündigen) ~35 ${AUDIT} |
    (kann | darf) ~2 CONTROLLER ~25 ${AUDIT} | ${AUDIT} ~3 durch den CONTROLLER`,
  helpWithAudit: `${AUDIT} ~12 (mitwirk* | mitzuwirken | beitragen | beizutragen | unterstütz*)`,
  otherAudits: `${AUDIT} ~3 (bei | beim | der) SUBPROCESSOR | regelmäßige* ~2 überprüfung bewertung |
    (interne* | regelmäßige*) (audits | überprüfung | kontrolle*) | durch aufsichtsbehörden |
    PROCESSOR ~2 (kontrolliert | prüft | überprüft)`,
  supply: `verfügung | erteil* | vorleg* | vorzulegen | vorlage | nachzuweisen | weist ~16 nach | bereit* |
    erbring* | übermittel* | führ*`,
  proofOfCompliance: `(informationen | auskünfte | unterlagen) ~10 (nachweis* | nachzuweisen) |
    nachweis* ~6 (einhaltung | erfüllung | umsetzung) | (einhaltung | umsetzung) ~16 nachzuweisen |
    erforderlichen auskünfte`,
  reports: 'testat* | prüfbericht* | auditbericht* | zertifikat*',
  information: 'informationen | auskünfte | auskunft | nachweise',
  otherInformation: 'BREACH | betroffene*',
  records: 'einsicht* | unterlagen | auskünften',
  reportsOnly: `(vor-ort-kontrollen | vor-ort-prüfungen | inspektionen) sind (ausgeschlossen | nicht (zulässig |
      gestattet | möglich))`,
  fallback: 'sofern | soweit | es sei denn | wenn | außer',
  notice: 'anmeldung | ankündigung | vorankündigung | vorlaufzeit',
  frequency: 'einmal ~3 (jahr | jährlich | kalenderjahr) | alle (12 | zwölf) monate',
  forController: 'CONTROLLER | anfrage | verlangen | wunsch',
};

const AUDIT = '(audit | audits | auditen | auditeren | inspectie* | controle | controles | controleren)';

export const audits = {
  topic: 'audit* | inspectie* | controle',
  audit: AUDIT,
  allowAudit: `(maakt | staat) ~8 ${AUDIT} ~20 (mogelijk | toe) |
    ${AUDIT} ~16 (mogelijk (te)? maken | toestaan | toe te staan) | in de gelegenheid ~16 ${AUDIT}`,
  controllerMayAudit: `CONTROLLER ~4 (recht | gerechtigd | kan | mag) ~25 ${AUDIT} |
    (kan | mag) (de)? CONTROLLER ~20 ${AUDIT} | ${AUDIT} ~3 door (de)? CONTROLLER`,
  helpWithAudit: `(medewerking | meewerken | werkt ~2 mee | bijdra*) ~6 ${AUDIT}`,
  otherAudits: '(interne | periodieke) (audits | controles)',
  supply: 'ter beschikking | beschikbaar | verstrek* | overleg* | lever* | geeft | deelt',
  proofOfCompliance: '(informatie | documentatie | gegevens) ~25 (aan te tonen | aantonen | aangetoond)',
  reports: 'auditrapport* | assurance* | certificaten | certificaat',
  information: 'informatie | documentatie | rapport*',
  otherInformation: 'BREACH',
  records: 'inzage | administratie | documenten',
  reportsOnly: 'audits ~3 zijn (niet (toegestaan | mogelijk) | uitgesloten)',
  fallback: 'tenzij | behalve | indien | zonder',
  notice: 'vooraf | aankondiging | van tevoren',
  frequency: '(eenmaal | een keer | eens | één) ~2 per (jaar | kalenderjaar)',
  forController: 'CONTROLLER | verzoek',
};

const AUDIT = '(auditoría* | auditar | inspecci*)';

export const audits = {
  topic: 'auditoría* | inspecci*',
  audit: AUDIT,
  allowAudit: `(permit* | autoriz* | acept* | somet*) ~12 ${AUDIT} | contribu* ~5 ${AUDIT} |
    para la realización de ~1 ${AUDIT}`,
  controllerMayAudit: `CONTROLLER ~12 (podrá | puede | derecho | facultad) ~16 ${AUDIT} |
    ${AUDIT} ~6 (por | realice | realicen) (el)? CONTROLLER`,
  helpWithAudit: `(cooper* | colabor* | facilit*) ~6 ${AUDIT}`,
  otherAudits: 'auditorías (internas | periódicas)',
  supply: 'disposición | facilit* | proporcion* | entreg* | aport* | remit*',
  proofOfCompliance: `(información | documentación | documentos | evidencias) ~12 (demostrar | acreditar |
      verificar | probar) ~6 (cumplimiento | conformidad)`,
  reports: 'informe* de auditoría | certificados',
  information: 'información | documentación | informe*',
  otherInformation: 'BREACH',
  records: `${AUDIT} ~12 (documentos | registros | documentación)`,
  reportsOnly: 'no se (permiten | admiten) (auditorías | inspecciones)',
  fallback: 'salvo | a menos | si | sin',
  notice: 'preaviso | antelación',
  frequency: 'una ~2 (vez | auditoría) (al | por) año',
  forController: 'CONTROLLER | solicitud | petición',
};

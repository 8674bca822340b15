const AUDIT = '(audit | audits | auditer | inspection* | inspecter | vérifications)';

export const audits = {
  topic: 'audit* | inspection* | documentation',
  audit: AUDIT,
  allowAudit: `(permet* | autoris* | accept* | soumet*) ~12 ${AUDIT} | contribu* ~3 ${AUDIT}`,
  controllerMayAudit: `CONTROLLER ~12 (peut | pourra | droit | faculté | possibilité) ~16 ${AUDIT} |
    ${AUDIT} ~4 par le CONTROLLER`,
  helpWithAudit: `(coopér* | collabor* | particip*) ~6 ${AUDIT}`,
  otherAudits: 'audits (internes | réguliers)',
  supply: 'disposition | fourni* | communiqu* | transm* | remet*',
  proofOfCompliance: `(informations | documentation | documents | éléments) ~12 (démontrer | prouver | justifier |
      preuve | attester | vérifier) ~6 (respect | conformité)`,
  reports: 'rapport* d audit | attestations | certificats',
  information: 'informations | documentation | rapport*',
  otherInformation: 'BREACH',
  records: `${AUDIT} ~12 (documents | registres | documentaire*)`,
  reportsOnly: 'aucun audit sur (site | place) | audits sur (site | place) ne sont pas',
  fallback: 'sauf | à moins | si | sans',
  notice: 'préavis | à l avance',
  frequency: '(une | 1 | un) ~2 (fois | audit) par (an | année)',
  forController: 'CONTROLLER | demande',
};

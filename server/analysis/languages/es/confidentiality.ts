const SECRECY = '(confidencialidad !(integridad | la integridad | e integridad | disponibilidad) | secreto)';
const STAFF = `(personas | persona | emplead* | trabajador* | (su | el | del | al | PROCESSOR) personal |
    colaborador*)`;

export const confidentiality = {
  topic: SECRECY,
  secrecy: `${SECRECY} | confidencial*`,
  staff: STAFF,
  boundToSecrecy: `(compromet* | sujet* | obligad* | firm* | somet* | vinculad* | respet* | suscri*) ~12 ${SECRECY} |
    (obligaci* | compromiso* | deber* | acuerdo* | cláusula*) ~3 ${SECRECY}`,
  staffHeading: `${STAFF} | recursos humanos`,
  secrecyAgreement: '(compromiso* | acuerdo* | cláusula*) de confidencialidad',
  otherSecrets: 'auditor* | contraseña*',
  dataKeptSecret: `(garantiz* | manten* | guard* | preserv*) ~3 (confidencialidad | secreto) ~4 (DATA | datos) |
    (DATA | datos) ~6 confidenciales`,
  trainedOrRestricted: 'formación | formad* | capacita* | concienci* | acceso ~8 (limitad* | restringid*)',
};

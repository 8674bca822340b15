const SECRECY = `(confidentialité* !(l intégrité | intégrité | et l intégrité | la disponibilité) | secret
    professionnel | non-divulgation)`;
const STAFF = `(personnes | personne | salarié* | employé* | collaborateur* | préposés | (son | le | du | leur |
    PROCESSOR) personnel | agents | équipes)`;

export const confidentiality = {
  topic: SECRECY,
  secrecy: `${SECRECY} | confidentiel*`,
  staff: STAFF,
  boundToSecrecy: `(engag* | soumis* | tenu* | lié* | sign* | astreint* | respect*) ~10 ${SECRECY} |
    (obligation* | engagement* | clause* | accord*) ~3 ${SECRECY}`,
  staffHeading: `${STAFF} | ressources humaines`,
  secrecyAgreement: '(engagement* | clause* | accord*) de confidentialité',
  otherSecrets: 'audit* | mot* de passe | rapport*',
  dataKeptSecret: `(garanti* | assur* | préserv* | mainten*) la confidentialité des (DATA | données) |
    (DATA | données) ~6 confidentielles`,
  trainedOrRestricted: `formation* | formé* | sensibilis* | accès ~8 (limité | restreint | réservé) |
    besoin d en connaître`,
};

const SECRECY = `(vertraulichkeit !(integrität | und integrität | verfügbarkeit) | verschwiegenheit* |
    geheimhaltung* | datengeheimnis* | vertraulichkeitsv* | vertraulichkeitspflicht*)`;
const STAFF = `(*mitarbeiter* | mitarbeitende* | beschäftigte* | personen | personal | angestellte* |
    erfüllungsgehilfen)`;

export const confidentiality = {
  topic: SECRECY,
  secrecy: `${SECRECY} | vertraulich`,
  staff: STAFF,
  boundToSecrecy: 'verpflicht* | unterlieg* | gebunden | *pflicht | *verpflichtung*',
  staffHeading: `${STAFF} | organisationskontrolle`,
  secrecyAgreement: `vertraulichkeitsv* | verpflichtung* ~6 ${SECRECY} | geheimhaltungsv*`,
  otherSecrets: 'prüfer* | auditor* | inspektion* | *passw* | geschäftsgeheimnis*',
  dataKeptSecret: `(DATA | daten) ~10 vertraulich (zu)? behandel* | behandelt ~6 (DATA | daten) ~3 vertraulich |
    vertraulichkeit ~2 (zu)? wahren`,
  trainedOrRestricted: `schul* | geschult | sensibilisier* | vertraut gemacht | need to know |
    (zugriff | zugang) ~8 (beschränk* | nur)`,
};

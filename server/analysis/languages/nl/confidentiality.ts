const SECRECY = '(geheimhouding* | vertrouwelijkheid* !(integriteit | en integriteit | beschikbaarheid) | geheim)';
const STAFF = '(*medewerker* | werknemer* | personeel* | personen | eenieder | iedereen)';

export const confidentiality = {
  topic: SECRECY,
  secrecy: `${SECRECY} | vertrouwelijk*`,
  staff: STAFF,
  boundToSecrecy: `verplicht* | gebonden | verbonden | *plicht | *verklaring* | *beding | getekend | gehouden |
    *overeenkomst* | onderworpen`,
  staffHeading: STAFF,
  secrecyAgreement: 'geheimhoudingsverklaring* | geheimhoudingsovereenkomst* | geheimhoudingsbeding',
  otherSecrets: 'auditor* | audit | wachtwoord*',
  dataKeptSecret: `(DATA | gegevens) ~8 (geheim | vertrouwelijk) | geheimhouding* ~6 (DATA | gegevens) |
    DATA ~14 geheimhoudingsplicht`,
  trainedOrRestricted: `train* | getraind | bewustwording | opleiding | toegang ~8 (beperkt | alleen | uitsluitend) |
    need to know`,
};

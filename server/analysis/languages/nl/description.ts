const CONTRACT = '(*overeenkomst | contract | dpa | opdracht | abonnement | dienst* | samenwerking)';
const PEOPLE = `(*medewerker* | werknemer* | personeel* | klanten | *gebruiker* | *bezoeker* | leveranciers |
    sollicitant* | patiënt* | abonnee* | leden | contactperso* | leerling* | student* | deelnemer* | prospect* |
    cliënten | relaties)`;
const KIND = `(naam | namen | *adres | *adressen | e-mail* | telefoon* | contactgegevens | naw* | geboortedatum |
    ip | bsn | *loggegevens | inloggegevens | accountgegevens | betaalgegevens | gebruiksgegevens | locatiegegevens |
    bankgegevens | functie* | financiële gegevens)`;

export const description = {
  topic: '(onderwerp | aard | doel* | duur) van de verwerking* | categorieën',
  otherMatter: '*register | BREACH | SUBPROCESSOR | aansprakelijkheid | audit* | rechten | beveiliging*',
  pointer: `(onderwerp | duur | aard | doel*) ~25 (zijn | is | staan | worden) (beschreven | opgenomen | vastgelegd |
      uitgewerkt) in`,
  purposeLabel: `^ ~4 (onderwerp | doel | doelen | doeleinde* | aard | verwerkingsdoel*) | aard en (het)? doel |
    volgende doel*`,
  activity: `lever* | uitvoer* | hosting | opslag | opslaan | beheer* | *dienst* | onderhoud | ondersteuning |
    verzend* | analyse* | aanbied* | verlen*`,
  processedToServe: `verwerk* ~16 (voor | ten behoeve van | in het kader van | ter | om) ~3 (uitvoering | levering |
      leveren | uitvoeren | dienst* | verlenen)`,
  scopeOnly: 'van toepassing | voor zover | wanneer',
  durationLabel: '^ ~5 (duur | looptijd | bewaartermijn*)',
  termLabel: '^ ~3 (beëindiging | inwerkingtreding)',
  tiedToContract: `(duur | looptijd) van (de | het) ~1 ${CONTRACT} | zolang`,
  lengthOfTime: `(duur | looptijd) van (de | het) ~1 ${CONTRACT} | zolang | totdat | # (jaar | maanden | dagen) |
    onbepaalde tijd | eindigt | gelijk aan`,
  processedForTerm: '(verwerk* | bewaar*) ~12 (gedurende | voor | tijdens) de (duur | looptijd)',
  agreementLasts: `deze *overeenkomst ~14 (zolang | voor de duur | eindigt ~3 (met | wanneer | zodra | op het
      moment) | dezelfde (duur | looptijd))`,
  dataLabel: `(categorieën | categorie | soort | soorten | type | typen) (van)? (DATA | gegevens) |
    volgende (DATA | gegevens) | ^ ~2 (verwerkte)? DATA $ | welke (DATA | gegevens)`,
  dataKind: KIND,
  dataIncludes: `(DATA | gegevens) ~8 (zoals | waaronder | namelijk | omvatten) ~6 ${KIND}`,
  ownData: 'BREACH | functionaris | contactpunt | handtekening',
  statutoryDefinition: 'geïdentificeerde of identificeerbare',
  peopleLabel: '(categorieën | categorie | groepen) (van)? betrokkenen | ^ ~3 betrokkenen',
  peopleGroup: PEOPLE,
  dataOfPeople: `(DATA | gegevens) van ~2 ${PEOPLE}`,
  peopleData: 'personeelsgegevens | gebruikersgegevens | patiëntgegevens',
  aboutRights: 'verzoek* | rechten | BREACH | bij benadering',
};

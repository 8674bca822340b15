const TELL = `(informeer* | informeren | meld* | gemeld | in kennis | op de hoogte | bericht* | mededel* | meedel* |
    deelt ~10 mee | waarschuw* | kennisgeving | geïnformeerd | aankondig* | kondigt | notific*)`;
const LAW = '(*wet | *wetgeving | avg | gdpr | *regelgeving | verordening | *recht | wettelijk*)';

export const instructions = {
  topic: 'instructie*',
  instruction: 'instructie* | aanwijzing* | in opdracht',
  onInstructions: `(uitsluitend | alleen | slechts | enkel) ~14 (instructie* | aanwijzing* | in opdracht) |
    verwerk* ~14 (volgens | conform | overeenkomstig | op basis van | op) ~3 instructie* |
    (volgt | opvolgen) ~4 instructies | instructies ~8 (opvolgen | op te volgen)`,
  notAboutProcessing: 'niet aansprakelijk | vrijwaar*',
  agreementIsInstructions: '*overeenkomst ~10 (vormt | vormen | geldt als | bevat) ~5 instructie*',
  controllerInstructs: 'CONTROLLER (geeft | verstrekt) ~4 opdracht',
  unlawfulInstruction: 'instructie* ~16 (in strijd | strijdig* | inbreuk | onrechtmatig* | schend*)',
  warn: `${TELL} | wijst`,
  controllerHeading: '(verplichtingen | verantwoordelijkheden) (van)? (de)? CONTROLLER',
  controllerDuty: `*grondslag* | rechtmatig* | onrechtmatig | toestemming van ~2 betrokkene* |
    (naleving | voldoet | voldoen | nakom*) ~8 ${LAW} | informeren van ~1 betrokkenen | juistheid`,
  notADuty: 'audit* | SUBPROCESSOR',
  controllerAnswersFor: `CONTROLLER (staat er* ~2 in | garandeert) |
    verantwoordelijkheid van (de)? CONTROLLER ~10 ${LAW}`,
  eachPartyComplies: `(partijen | partij) ~10 ${LAW} ~4 (naleven | na te leven)`,
  ownPurpose: 'eigen doel* | marketingdoel* | trainen',
  mayUseData: 'PROCESSOR (mag | is gerechtigd) ~5 (DATA | gegevens)',
  notIdentifiable: '*anonim* | geaggregeerd*',
  compelledByLaw: 'wettelijk* (verplicht* | voorschrift) | bepaling ~6 verplicht',
  transfer: 'doorgifte* | derde land*',
  asInstructed: '(volgens | conform) ~2 aanwijzingen',
  exclusively: 'uitsluitend | alleen',
};

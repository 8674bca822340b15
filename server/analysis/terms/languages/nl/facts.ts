import type { FactCues } from '../../cues';

const LAW = '(recht | wetgeving)';
const COURT = '(rechter | *rechtbank | *rechtbanken | gerechtshof | arrondissement)';
const MAIN = '(hoofdovereenkomst | algemene voorwaarden | onderliggende overeenkomst)';

export const facts: FactCues = {
  transfers: {
    scc: `standaardcontractbepalingen | standaard contractbepalingen | standaardcontractclausules | modelcontract* |
      standaardbepalingen | standaard contractuele (clausules | bepalingen) | standard contractual clauses | scc |
      sccs`,
    transfer: 'doorgifte* | doorge* | derde land*',
    reliance:
      'van toepassing | gelden | basis | grond | gesloten | afgesloten | sluit | sluiten | gebruik | berust | beheerst',
    incorporated: 'deel uit | opgenomen | aangehecht',
    example: '(zoals | bijvoorbeeld | bijv | waaronder | kan | kunnen) ~8 $ | adequaatheidsbesluit ~5 $',
    disowned: 'ongeldig* | ingetrokken | vervangen de | niet (meer | langer)',
    condition: '(indien | als | mocht | zolang) ~18 (ongeldig | ingetrokken | niet (meer | langer))',
    importer: 'gegevensimporteur',
    of2021: '4 juni 2021',
    ofOld: '26 lid 2 van richtlijn 95 46',
    modules: ['module (1 | een)', 'module (2 | twee)', 'module (3 | drie)', 'module (4 | vier)'],
    certified: '*certific* | aangesloten',
    bcr: 'bindende bedrijfsvoorschriften | binding corporate rules | bcr',
  },
  forum: {
    choiceOfLaw: `${LAW} ~3 van toepassing | (beheerst | onderworpen | uitgelegd) ~6 ${LAW} | toepasselijk recht |
      geldt ~3 ${LAW}`,
    lawHeading: 'toepasselijk recht | rechtskeuze | bepaling 17',
    lawBefore: 'recht van (het koninkrijk | de staat)? $',
    lawAfter: `^ ${LAW}`,
    noChoice: 'tenzij ~12 verplicht',
    choiceOfCourt: `${COURT} | arbitrage | forumkeuze | bepaling 18`,
    courtBefore: `(${COURT} | arbitrage) !(~10 recht) ~10 $`,
    courtAfter: `^ ${COURT}`,
    sameCourts: `${COURT} (aldaar | van dat land)`,
    followsMain: `(recht | ${COURT} | forumkeuze) ~10 ${MAIN}`,
    exclusive: 'exclusie* | bij uitsluiting | uitsluitend ~6 (bevoegd* | voorgelegd)',
    nonExclusive: 'niet exclusie*',
    arbitration: 'arbitrage*',
    thisContract: 'deze (*overeenkomst | dpa)',
    theClauses: '(deze | de) (bepalingen | clausules)',
    sccClause: '(bepaling | clausule) (17 | 18)',
    aside: 'onverminderd | behoudens | met uitzondering',
  },
  dates: {
    effectiveBefore: `(in werking (op | per) | gaat in (op | per) | ingangsdatum | met ingang van | (geldig | geldt |
      van kracht) (vanaf | per | sinds) | treedt op) $`,
    effectiveAfter: '^ in werking',
    versionBefore: '(bijgewerkt | update | gewijzigd | wijziging | herzien | versie (#)? (#)?) (op | van | d d)? $',
    signedBefore: '(datum | (ondertekend | getekend) ~4 op) $',
    signature: 'handtekening* | ondertekend | getekend | aldus',
    ownDate: '(deze | de) (*overeenkomst | dpa)',
    otherBefore: '(verordening | richtlijn | *besluit | wet | commissie | raad) ~8 $',
  },
  parties: {
    preamble: `(*overeenkomst | aangegaan | gesloten) ~16 tussen | ^ tussen | ondergetekenden |
      ^ ~2 partijen (en definities)? $`,
    opener: 'tussen | en',
    anyone: '*persoon | organisatie',
    nameField: '^ ~2 (naam | bedrijfsnaam | organisatie) ~3 $',
    hereinafter: 'hierna (ook)? (te noemen | genoemd | aangeduid als)? (de)?',
    customerOf: '(klant* | gebruiker*) van $',
    address: '(gevestigd | kantoorhoudend* | zetel) (te | aan | in | op) (de | het)? | adres',
    particulars: 'hierna | ingeschreven | (rechtsgeldig | hierbij | ten deze)? vertegenwoordigd | kvk | met kvk | en $',
    notAName: `tussen | en | de | het | een | van | door | voor | met | is | naam | deze | *overeenkomst |
      vennootschap | aansprakelijkheid | klant | partijen`,
    commonWord: '*gegevens | *voorwaarden | bijlage | avg | *verwerking',
    jointController: 'gezamenlijke verwerkingsverantwoordelijke',
    independentController: 'zelfstandige verwerkingsverantwoordelijke',
  },
};

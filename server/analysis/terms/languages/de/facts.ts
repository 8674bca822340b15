import type { FactCues } from '../../cues';

const COURT = '(*gericht | *gerichte | *gerichten | gerichtsstand)';
const MAIN = `(hauptvertrag* | leistungsvereinbarung | rahmenvertrag* | agb | nutzungsbedingungen | allgemeinen
  geschaftsbedingungen)`;

export const facts: FactCues = {
  transfers: {
    scc: 'standardvertragsklausel* | standarddatenschutzklausel* | standard vertragsklausel* | scc | sccs',
    transfer: '*ubermittl* | drittland* | drittstaat* | *transfer',
    reliance: `gelten | gilt | grundlage | basis | gestutzt | stutzt | abgeschlossen | abzuschliessen | schliesst |
      schliessen | vereinbart | vereinbaren | anwendung | unterliegt | unterliegen | abgesichert`,
    incorporated: 'bestandteil | einbezogen | beigefugt',
    example: `(z b | zum beispiel | beispielsweise | etwa | insbesondere | wie | kann | konnen) ~10 $ |
      angemessenheitsbeschluss* ~8 $`,
    disowned: 'ungultig* | nicht mehr | aufgehoben* | ersetzen | (stutzt | stutzen) ~3 nicht',
    condition: '(falls | sollte | sollten | wenn | solange) ~18 (ungultig | nicht mehr | aufgehoben)',
    importer: 'datenimporteur*',
    of2021: '(4 | 04) (juni | 06) 2021',
    ofOld: '26 (absatz | abs) 2 der richtlinie 95 46',
    modules: ['modul (1 | eins)', 'modul (2 | zwei)', 'modul (3 | drei)', 'modul (4 | vier)'],
    certified: 'zertifizier* | teilnahme | nimmt ~8 teil',
    bcr: 'binding corporate rules | verbindliche* interne* datenschutzvorschriften',
  },
  forum: {
    choiceOfLaw: `(gilt | gelten | unterliegt | unterliegen | untersteht | findet | massgeb* | anwendbar ist) ~6
      (recht | gesetze) | recht ~6 (gilt | anwendbar | anwendung | anzuwenden | massgeb*) | anwendbares recht |
      rechtswahl`,
    lawHeading: 'anwendbares recht | rechtswahl | geltendes recht | klausel 17',
    lawBefore: `(recht | gesetze) (der | des | von) (bundesrepublik | republik | furstentums | konigreichs |
      staates | bundesstaates)? $ | anwendbares recht $`,
    lawAfter: '^ (materielle*)? recht',
    noChoice: '(sofern | soweit) ~14 verpflichtet | gesellschaft ~3 recht*',
    choiceOfCourt: `${COURT} | schieds* | klausel 18`,
    courtBefore: `${COURT} !(~18 recht) ~18 $`,
    courtAfter: `^ ${COURT} | ^ ~4 gerichtsstand`,
    sameCourts: `dortigen ${COURT}`,
    followsMain: `(recht | rechtswahl | gerichtsstand) ~12 ${MAIN} | ${MAIN} ~8 (recht | rechtswahl | gerichtsstand)`,
    exclusive: 'ausschliessliche* (gerichtsstand | zustandigkeit) | ausschliesslich ~8 zustandig',
    nonExclusive: 'nicht ausschliessliche*',
    arbitration: 'schieds*',
    thisContract: '(dieser | diese | diesen) (*vertrag | vereinbarung | avv)',
    theClauses: '(diese | die) klauseln',
    sccClause: 'klausel (17 | 18)',
    aside: 'unbeschadet | mit ausnahme | vorbehaltlich',
  },
  dates: {
    effectiveBefore: `(tritt ~2 (am | zum) | (gultig | gilt | wirksam) (ab | seit) (dem)? | mit wirkung (zum | vom |
      ab) | beginnt am | inkrafttreten | vertragsbeginn) $`,
    effectiveAfter: '^ in kraft',
    versionBefore: `(stand | stand vom | aktualisiert | aktualisierung | geandert | letzte anderung | fassung vom |
      version (#)? (#)? (vom)?) (am)? $`,
    signedBefore: '(datum | unterzeichnet am) ~2 $ | ^ ~2 den $',
    signature: 'unterschrift* | unterzeichnet | gez | ort datum | ^ ~2 den #',
    ownDate: '(dieser | diese | der | die) (*vertrag | *vereinbarung | avv)',
    otherBefore:
      '(verordnung | richtlinie | *beschluss* | *gesetz | *gesetzes | kommission | rates | hauptvertrag*) ~8 $',
  },
  parties: {
    preamble: `(*vertrag | *vereinbarung | avv | auftragsverarbeitung) ~16 zwischen | ^ zwischen |
      ^ (#)? (die)? (vertragsparteien | parteien) $`,
    opener: '(zwischen | und) (der | dem)? (firma)?',
    anyone: 'person | partei',
    nameField: '^ ~2 (name | firma | unternehmen) ~3 $',
    hereinafter: '(nachfolgend | nachstehend | im folgenden | im weiteren) (auch)? (als)? (der | die)? | als',
    customerOf: '(kunde | kunden | nutzer) (der | des | von) $',
    address: '(sitz | geschaftssitz | ansassig) in | anschrift | adresse',
    particulars: `nachfolgend | nachstehend | im folgenden | vertreten durch | eingetragen | hrb | als |
      und (der | dem) | und $ | tel | e mail`,
    notAName: `zwischen | und | der | die | das | dem | den | des | von | mit | fur | durch | ist | als | einer |
      eine | firma | name | diese | dieser | *vertrag | *vereinbarung | kunde | kunden | auftraggeber |
      auftragnehmer | ihnen`,
    commonWord: '*daten | *bedingungen | anlage | dsgvo | *verarbeitung | *parteien',
    jointController: 'gemeinsam verantwortliche*',
    independentController: 'eigenstandig* verantwortliche*',
  },
};

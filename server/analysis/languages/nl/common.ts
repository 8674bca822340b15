const ASSIST = `(bijstand | bijstaan | staat ~12 bij | bij te staan | medewerking | meewerken | mee te werken | werkt
    ~8 mee | ondersteun* | help* | behulpzaam | assist*)`;
const TELL = `(informeer* | informeren | meld* | gemeld | in kennis | op de hoogte | bericht* | mededel* | meedel* |
    deelt ~10 mee | waarschuw* | kennisgeving | geïnformeerd | aankondig* | kondigt | notific*)`;

export const common = {
  denial: `(niet (verplicht | gehouden) | geen verplichting | naar eigen (inzicht | goeddunken)) ~8 $ |
    (niet | geen) $`,
  negation: 'niet | geen | nooit | nimmer',
  notify: TELL,
  assist: ASSIST,
  controllerAssists: 'CONTROLLER (verleent | zal) (de)? PROCESSOR',
  link: 'https | http | www',
  blank: 'in te vullen | invullen | nader te bepalen',
  otherDocument: 'hoofdovereenkomst | offerte | algemene voorwaarden | opdrachtbevestiging | privacyverklaring',
  charge: 'kosten | in rekening | vergoeding',
  reasonableEfforts: 'redelijk* | inspann*',
  liabilityCap: 'aansprakelijkheid ~12 (beperkt | beperking*) | aansprakelijkheidsbeperking*',
  sccsPrevail: `(standaardcontractbepalingen | modelcontract* | deze bepalingen) ~2 (prevaleren | voorrang) |
    prevaleren deze bepalingen`,
  otherSubjects: `doorgifte* | aansprakelijkheid | toepasselijk recht | slotbepalingen | overige bepalingen |
    definities | kosten`,
  completesSccs: '(bepaling | clausule) # ~20 (optie | module | standaardcontractbepalingen)',
};

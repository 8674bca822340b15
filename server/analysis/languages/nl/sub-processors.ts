const TELL = `(informeer* | informeren | meld* | gemeld | in kennis | op de hoogte | bericht* | mededel* | meedel* |
    deelt ~10 mee | waarschuw* | kennisgeving | geïnformeerd | aankondig* | kondigt | notific*)`;
const ENGAGE = `(inschakel* | in te schakelen | ingeschakeld* | schakelt | gebruik | gebruiken | gebruikt | inzet* |
    in te zetten | aanstel* | in dienst | uitbested*)`;
const CONSENT = '(toestemming | goedkeuring | instemming | machtiging)';
const PERIOD = '(dag | dagen | werkdagen | kalenderdagen | week | weken | maand*)';

export const subProcessors = {
  topic: 'SUBPROCESSOR | subverwerking | uitbested*',
  ban: '(mag | zal) geen SUBPROCESSOR | SUBPROCESSOR (is | zijn) niet toegestaan',
  exception: 'zonder | tenzij | behalve | voordat',
  authorised: `(algemene | specifieke) ~2 ${CONSENT} | (geeft | verleent) ~8 ${CONSENT} |
    CONTROLLER (stemt | gaat ~4 akkoord | machtigt | keurt) | goedgekeurde SUBPROCESSOR`,
  notAuthorisation: 'betrokkene*',
  mayEngage: `(mag | kan | gerechtigd | toegestaan) ~10 (SUBPROCESSOR | derden) ~8 ${ENGAGE} |
    (mag | kan) ~6 gebruik* ~2 van SUBPROCESSOR`,
  consentNeeded: `(zonder | alleen | uitsluitend | slechts | pas) ~8 ${CONSENT}`,
  generalConsent: 'algemene | geacht | buiten de',
  noneUsed: '(schakelt | gebruikt | momenteel) ~2 geen SUBPROCESSOR | geen gebruik van SUBPROCESSOR',
  list: '*lijst | overzicht | vermeld*',
  whereListed: 'https | http | www | website | pagina | beschikbaar | op (verzoek | aanvraag) | te vinden | raadplegen',
  listedAt: 'SUBPROCESSOR ~14 (https | http | www)',
  keepsList: 'houdt ~4 (lijst | overzicht)',
  notAList: 'toezichthoud*',
  listHeading: '^ ~6 SUBPROCESSOR ~3 $ | (volgende | onderstaande) SUBPROCESSOR | (lijst | overzicht) van SUBPROCESSOR',
  legalForm: 'b v | bv | n v | inc | llc | ltd | gmbh | sarl | sas',
  beforeName: '(namelijk | te weten | gebruik van)',
  notAName: `de | het | een | alle | bij | in | als | indien | naam | bedrijf | dienst* | doel* | land | locatie |
    adres | geen | hosting* | leverancier* | sub* | bijlage | lijst | datum | partij*`,
  duty: 'zal | mag | moet | dient | is | zijn',
  change: `nieuw* | toevoeg* | vervang* | wijziging* | verandering* | voorgenomen | beoogde | ${ENGAGE}`,
  otherChanges: 'aansprakelijkheid | slotbepalingen',
  tell: `${TELL} | licht ~12 in`,
  inAdvance: `vooraf* | voordat | van tevoren | voorgenomen | beoogde | voornemen* | tijdig | ${PERIOD} (voor | vóór)`,
  leadTime: `${PERIOD} (voor | voordat | van tevoren | vooraf*)`,
  afterwards: 'achteraf',
  onlyPosted: 'door ~6 (bij te werken | te publiceren) !(~20 e-mail) | regelmatig ~4 raadplegen',
  controllerTells: 'CONTROLLER informeert (de)? PROCESSOR',
  period: `binnen ~4 ${PERIOD}`,
  object: 'bezwaar | bezwaren | verzet* | weiger*',
  otherObjection: 'betrokkene*',
  mayTerminate: 'CONTROLLER ~10 (opzeggen | op te zeggen | beëindigen)',
  subscribe: 'abonne* | aanmeld* | inschrij*',
  soleRemedy: 'enige (rechtsmiddel | remedie)',
  sameDuties: `(dezelfde | gelijke | gelijkwaardige | vergelijkbare | soortgelijke | overeenkomstige | hetzelfde) ~3
      (*verplichtingen | *plichten | eisen | voorwaarden | afspraken | *niveau) |
    (*verplichtingen | afspraken) ~10 (gelijkwaardig | vergelijkbaar | even streng | overeenkomen) |
    artikel 28 (lid)? 4 | verplichtingen uit deze`,
  bind: '*overeenkomst* | contract* | opleg* | op te leggen | opgelegd | legt | gebonden | verplicht | op zich',
  notFlowDown: 'kopie | afschrift',
  liable: 'aansprakelijk* | verantwoordelijk | staat ~6 in',
  liableForThem: `(aansprakelijk | verantwoordelijk | staat in) ~20 SUBPROCESSOR |
    SUBPROCESSOR ~20 (aansprakelijk | verantwoordelijk)`,
  liableForTheirActs: 'blijft ~6 (aansprakelijk | verantwoordelijk)',
  notLiability: 'CONTROLLER (is | blijft) ~1 (verantwoordelijk | aansprakelijk)',
  toProcess: 'derden ~8 (verwerken | verwerking)',
};

import type { InsightCues } from '../../cues';

const TELL = `(informe* | geinformeerd | meld* | gemeld | inlicht* | ingelicht | licht | in kennis | op de hoogte |
  kennisgeving | bericht* | mededel* | meedel* | aankondig* | kondigt)`;
const CONSENT = '(toestemming | goedkeuring | instemming)';
const AFFILIATE = `((gelieerde | verbonden) (onderneming* | vennootschap* | partij* | entiteit* | bedrij*) |
  groepsmaatschappij* | dochteronderneming* | dochtermaatschappij*)`;
const OWN = '(zelfstandig* | onafhankelijk* | gezamenlijk* | afzonderlijk*)';

export const insights: InsightCues = {
  breach: {
    topic: 'BREACH | *incident | *incidenten | inbreuk* ~6 (DATA | beveiliging)',
    notice: TELL,
    toController: `${TELL} ~6 CONTROLLER | CONTROLLER ~25 (informeren | in kennis | op de hoogte) |
      aan (de)? CONTROLLER`,
    otherNotice: 'autoriteit* | toezichthoud* | betrokkene* | verzoek* | audit*',
    otherBefore: '(autoriteit* | toezichthouder | eindrapport*) ~8 $ | elke $',
    otherAfter: '^ (per dag | ~3 (bij | aan) de (autoriteit | toezichthouder))',
    soft: '((indien | waar | zo | zover) mogelijk | streeft | streven) !(~3 (maar | doch | en | uiterlijk)) ~8 $',
    triggers: {
      confirmation: 'bevestig*',
      suspicion: 'vermoed*',
      awareness: 'ontdek* | kennis* | bekend* | constat* | geconstateerd | vaststell*',
      occurrence: 'plaatsvind* | plaatsgevonden | voorgedaan',
    },
  },
  subprocessors: {
    topic: 'SUBPROCESSOR | subverwerk* | uitbested* | derden ~6 (inschakel* | in te schakelen)',
    change: 'nieuwe | toevoeg* | vervang* | wijzig* | verander* | inschakel* | in te schakelen',
    notice: TELL,
    isTold: 'CONTROLLER (wordt | zal) ~16 (geinformeerd | ingelicht | op de hoogte gesteld)',
    noNotice: 'zonder (voorafgaande)? (kennisgeving | melding | bericht)',
    inAdvance: 'vooraf* | voordat | tevoren | alvorens | beoogde | voorgenomen | voornemen* | geplande | tijdig',
    posting: `(lijst | website | overzicht) ~10 (bijgewerkt | bijwerken | gepubliceerd) |
      (werkt | publiceert) ~6 (lijst | website | overzicht)`,
    channels: {
      Email: 'e mail | email',
      Subscription: 'abonne* | inschrijv*',
      'In writing': 'schriftelijk*',
      'In the service': '*portaal | dashboard',
    },
    objection: 'bezwaar | bezwaren | verzet*',
    leadBefore: '(ten minste | tenminste | minimaal | minstens) $',
    leadAfter: '^ (vooraf* | voor | voordat | van tevoren | op voorhand)',
    windowBefore: '(kan | recht | bezwaar) ~12 binnen ~3 $ | heeft ~1 $',
    remedyBefore: '(opzeg* | beeindig* | ontbind*) ~14 $',
    consent: `(geen | niet) ~25 zonder ~6 ${CONSENT} | zonder ~6 ${CONSENT} ~10 (geen | niet) |
      (alleen | slechts | uitsluitend) ~12 (met | na) ~5 ${CONSENT} | voorafgaande ~2 ${CONSENT} ~6 (vereist | nodig)`,
    specific: `specifieke ~2 ${CONSENT} | per geval`,
    general: `!<(of) algemene ~1 ${CONSENT} | geacht ~8 (ingestemd | akkoord | aanvaard)`,
    specificOrGeneral: 'specifieke of algemene | algemene of specifieke',
    ban: '(mag | zal) geen SUBPROCESSOR | niet toegestaan ~2 SUBPROCESSOR',
    exception: 'zonder | tenzij | behalve | behoudens | buiten',
  },
  deletion: {
    deletion: `verwijder* | vernietig* | wissen | wist | gewist | terugbezorg* | teruggev* | teruggave | retourne* |
      geretourneerd`,
    endOfService: `beeindiging | opzegging | eindigt | (einde | afloop | afronding) (van)? ~2
      (*overeenkomst | *dienst* | contract | opdracht | verwerking* | abonnement)`,
    onRequest: 'verzoek | instructie',
    optional: '(kan | kunnen) ~12 $',
    window: 'export* | download* | bewaar* | bewaren | beschikbaar | *termijn',
    choiceBefore: 'tenzij ~4 binnen $',
    afterWindow:
      'daarna | waarna | vervolgens | na (afloop van | het verstrijken van)? (deze | die) (termijn | periode)',
    backup: 'backup* | back up* | reservekopie*',
    backupsIncluded: '(inclusief | met inbegrip van | en) ~2 (backup* | back up* | reservekopie*)',
    otherBefore: '(bevestig* | verklaring | certificaat) ~12 $',
    otherAfter: '^ (voor | vooraf | ~6 bevestig*)',
  },
  mentions: {
    indemnity: 'vrijwaart | vrijwaren | schadeloos',
    denial: '(niet | geen | nimmer) ~3 $',
    mutual: '(beide | elke | iedere) (partijen | partij) | ^ ~2 partijen | elkaar | over en weer',
    cap: 'beperkt tot | maximaal | aansprakelijkheidsbeperking*',
    excludedBefore: 'niet (onderworpen aan | onder) ~2 $',
    excludedAfter: '^ ~3 niet van toepassing',
    noSale: 'niet ~3 verkopen | verkoopt ~5 (niet | geen)',
    asController: `(als | is | zijn) (zelf)? (${OWN})? (verwerkingsverantwoordelijke*) |
      (als | is | zijn) (zelf | ${OWN}) CONTROLLER |
      is PROCESSOR (zelf | ${OWN})? (CONTROLLER | verwerkingsverantwoordelijke)`,
    ownAccount: `${OWN} | eigen doeleinden | PROCESSOR`,
    supposed: '(in strijd met | doeleinden en middelen) ~16 $',
    subject: `!<((van | aan | namens | voor) (de)?) (CONTROLLER | PROCESSOR) |
      (beide | elke | iedere) (partijen | partij) | derde* | SUBPROCESSOR`,
    purposes: {
      'Account management': 'account* | relatiebeheer',
      Billing: 'factur* | administratie | betaling*',
      'Usage and analytics': 'statisti* | analyse* | gebruiksgegevens',
      'Security and fraud prevention': 'fraude* | misbruik',
      'Product improvement': '*verbeter*',
      Marketing: 'marketing | reclame',
    },
    affiliate: AFFILIATE,
    affiliateRole: 'DATA | SUBPROCESSOR | verwerk* | *overeenkomst | namens | rechten',
    affiliateAside: 'aansprakelijk* | schade* | vrijwa*',
    controllersAffiliate: `${AFFILIATE} van (de)? CONTROLLER | CONTROLLER ~3 ${AFFILIATE}`,
    processorsAffiliate: `${AFFILIATE} van (de)? PROCESSOR | PROCESSOR ~3 ${AFFILIATE}`,
  },
};

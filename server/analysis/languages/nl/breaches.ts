export const breaches = {
  topic: 'BREACH | meldplicht* | incident*',
  breach: 'BREACH | (een | de | elke) inbreuk !(op de avg | oplevert | maakt) | ongeoorloofde toegang',
  notifyController: `meldt | melden | gemeld | informeert | informeren | geïnformeerd | in kennis | op de hoogte |
    bericht | waarschuw*`,
  notTheProcessorsNotice: 'instructie* | geen erkenning | verantwoordelijkheid van (de)? CONTROLLER',
  becomingAware: 'ontdek* | kennis* | constater* | bekend',
  theNotice: 'melding* | kennisgeving',
  quickly: `onverwijld | zonder ~2 (vertraging | uitstel) | onmiddellijk | direct | zo (snel | spoedig) mogelijk |
    terstond | per omgaande`,
  onlySerious: '(ernstig* | significant*) BREACH | BREACH ~10 hoog risico',
  confirmed: 'bevestigd*',
  breachArticles: '(artikelen | artikel | art) (32 (tot en met | t m)? (34 | 36) | 33)',
  details: 'beschrijving | informatie | aard van | gevolgen | details | bijzonderheden',
  noAdmission: 'geen erkenning',
  prevention: '(beveiligen | beschermen) tegen | te voorkomen',
  helpWithResponse: 'meld* | onderzoek* | afhandel*',
};

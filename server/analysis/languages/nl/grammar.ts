import type { Grammar } from '../../structure/grammar';

export const grammar: Grammar = {
  names: {
    CONTROLLER: `verwerkingsverantwoordelijke, verantwoordelijke, opdrachtgever, klant, afnemer, gegevensexporteur,
        u, uw, jij, jouw, je`,
    PROCESSOR: 'verwerker, bewerker, opdrachtnemer, leverancier, dienstverlener, gegevensimporteur, wij, we, ons, onze',
    SUBPROCESSOR: `subverwerker, subverwerkers, sub-verwerker, sub-verwerkers, subbewerker, subbewerkers,
        onderaannemer, onderaannemers, andere verwerker, andere verwerkers`,
    DATA: 'persoonsgegevens, persoonsgegeven, klantgegevens, persoonlijke gegevens, klantdata',
    BREACH: `datalek, datalekken, inbreuk in verband met persoonsgegevens, inbreuken in verband met persoonsgegevens,
        beveiligingsincident, beveiligingsincidenten, inbreuk op de beveiliging, beveiligingsinbreuk,
        beveiligingslek, gegevenslek, inbreuk op persoonsgegevens`,
  },
  lookalikes: 'als verwerker, als verwerkingsverantwoordelijke, zelfstandig verwerkingsverantwoordelijke',
  openLabels: 'gebruiker, partner',
  notAParty: `hij | zij | het | de | een | en | of | die | dat | deze | partij | partijen | *gegevens |
    *overeenkomst | sub* | niet | bij | van | in | op | te | over | worden`,
  afterProcessor: 'verwerkt | informeert | meldt | verleent | treft | verwijdert | ondersteunt | zal',
  afterController: 'geeft (hierbij)? (algemene)? toestemming | staat (er)? (voor)? in | kan bezwaar',
  beforeController: '(in opdracht van | ten behoeve van | instructies van | namens) (de)?',
  meanings: { BREACH: '^ ~4 BREACH', SUBPROCESSOR: '^ ~3 SUBPROCESSOR', DATA: '^ (de | alle)? DATA' },
  verb: `is | zijn | zal | zullen | wordt | worden | heeft | hebben | moet | mag | kan | dient | verwerkt |
    verleent | stelt | zorgt | meldt | informeert | blijft | treft | neemt | geeft`,
  subject: `^ (#)? (#)? (de)? (CONTROLLER | PROCESSOR) |
    (zal | zullen | is | heeft | mag | kan | dient | stelt | verleent | informeert | meldt | verwijdert) (de)?
      (CONTROLLER | PROCESSOR)`,
  bothParties: '^ ~3 partijen | (elke | iedere) partij',
  means: '!<(dit | dat) (betekent | wordt verstaan)',
  definitionsHeading: 'definities | begrippen | begripsbepalingen',
  recitalsHeading: '^ (#)? (overwegingen | overwegende (dat)? | considerans | in aanmerking nemende (dat)?) $',
  recital: '^ overwegende dat',
  operativeWords: 'komen ~4 overeen | zijn ~4 overeengekomen',
  annexHeading: '^ (bijlage | annex | appendix)',
  firstSccClause: '^ bepaling 1 (doel en toepassingsgebied | definities | $)',
  laterSccClause: 'derde begunstigden | derdenbeding | onveranderlijkheid',
};

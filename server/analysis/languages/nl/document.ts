export const document = {
  title: `verwerkersovereenkomst | verwerkingsovereenkomst | bewerkersovereenkomst |
    gegevensverwerkingsovereenkomst | verwerkersvoorwaarden | dpa | data processing (agreement | addendum)`,
  callsItselfContract: '(deze | dit) (*overeenkomst | addendum | bijlage | dpa) | partijen',
  callsItselfOtherwise: '(deze | dit) (privacyverklaring | privacybeleid | handleiding | pagina | gids)',
  otherTitle: 'privacyverklaring | privacybeleid | cookie* | handleiding | handreiking | gids | checklist',
  ownAnnex: 'verwerking* | DATA | SUBPROCESSOR | beveiliging* | *maatregelen | doorgifte*',
  processorRole: '(in opdracht van | ten behoeve van | namens | instructies van) (de)? CONTROLLER',
  betweenControllers: '(gezamenlijke | zelfstandige | afzonderlijke) verwerkingsverantwoordelijken | artikel 26',
  duty: `PROCESSOR ~1 (zal | verwerkt | neemt | treft | meldt | informeert | verleent | zorgt | stelt) |
    (zal | verwerkt | meldt) (de)? PROCESSOR`,
};

const ERASE = '(verwijder* | wis | wist | wissen | gewist | vernietig*)';
const RETURN = '(terug* | retourn* | geretourneerd)';

export const deletion = {
  topic: `verwijdering | teruggave | beëindiging | vernietiging | einde | bewaar* | ${ERASE} | ${RETURN}`,
  data: 'DATA | *gegevens | data | kopieën',
  erase: ERASE,
  giveBack: `${RETURN} | overdra* | over te dragen`,
  deleteOrReturn: `${ERASE} | ${RETURN}`,
  deleteAndReturn: `${ERASE} ~8 of ~8 ${RETURN} | ${RETURN} ~8 of ~8 ${ERASE}`,
  promised: `zal | zullen | worden | wordt | dient | moet | verwijdert | wist | vernietigt | retourneert | geeft |
    bezorgt | verwijderen`,
  removes: `${ERASE} | ${RETURN}`,
  atTheEnd: 'beëindig* | einde | afloop | eindigt | geëindigd | opzegging | ontbinding | afronding',
  endOrReturnHeading: 'beëindiging | teruggave | einde',
  otherDeletion: 'betrokkene* | rectific* | BREACH',
  controllerChooses: `(keuze | verzoek | instructie* | aanwijzing) van (de)? CONTROLLER |
    op (eerste | schriftelijk | CONTROLLER)? verzoek | naar (diens | CONTROLLER)? keuze |
    CONTROLLER ~3 (kiest | verzoekt | wenst | kan)`,
  processorChooses: 'keuze van (de)? PROCESSOR | naar eigen keuze',
  canExport: 'export* | download*',
  returnsThenDeletes: `${RETURN} ~10 (en | daarna) ~8 ${ERASE}`,
  copies: 'kopie* | back-up* | backup*',
  keptForBusiness: 'bewa* ~12 (eigen doel* | bedrijfsdoel* | onbeperkt) | (eigen doel* | onbeperkt) ~6 bewa*',
  anonymous: '*anonim* | geaggregeerd* | niet',
  keptForClaims: 'rechtsvordering*',
};

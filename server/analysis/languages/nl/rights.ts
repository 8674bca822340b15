export const rights = {
  topic: '(rechten | verzoeken) van (de)? betrokkene*',
  requests: `(recht* | verzoek*) ~8 betrokkene* | betrokkene* ~12 (verzoek* | rechten | uitoefen*) |
    hoofdstuk (iii | 3) | (artikelen | artikel) (12 | 15) (tot en met | t m)? (21 | 22 | 23) | inzageverzoek* |
    inzage ~2 (correctie | rectificatie)`,
  suchRequests: '(dergelijke | deze | dit | het) verzoek* | daarbij | hierbij',
  otherRequests: 'rechten en vrijheden | derdenbeding',
  leftToController: 'CONTROLLER is ~1 verantwoordelijk',
  provideTools: 'functionaliteit* | tools | hulpmiddelen | in staat',
  actOnData: '(inzien | corrigeren | wijzigen) ~4 verwijderen',
  actsOnRequest: 'PROCESSOR ~4 voldoe* aan ~2 verzoek*',
  forward: 'doorstu* | door te sturen | stuurt ~10 door | doorverw* | verwijst | doorgestuurd | informeert',
  closedList: '(alleen | uitsluitend) ~3 (inzage | correctie | verwijdering)',
  access: 'inzage',
  correction: 'correctie | rectificatie',
  erasure: 'verwijder* | wiss*',
  heading: '^ ~3 rechten van (de)? betrokkene* $',
};

const ARTICLES = '(art | artikel | artikeln | artt)';

export const rights = {
  topic: 'betroffenenrecht* | (rechte | anfragen | anträge) ~2 betroffene*',
  requests: `betroffenenrecht* | betroffenenanfrag* |
    (recht* | anfrage* | antrag | anträge* | ansprüche* | ersuchen) ~8 betroffene* |
    betroffene* ~12 (recht* | anfrage* | antrag | wendet | wenden | ersuchen | auskunft) | kapitel (iii | 3) |
    ${ARTICLES} (12 | 15) (bis)? (21 | 22 | 23) |
    (auskunft* | berichtigung) ~3 (berichtigung | löschung) ~4 (löschung | einschränkung | sperrung |
      *übertragbarkeit)`,
  suchRequests: '(solche* | diese* | derartige*) (anfrage* | anträge* | ersuchen) | beantwortung | dabei | hierbei',
  otherRequests: `rechte und freiheiten | drittbegünstig* | strafverfolgung* |
    (benachrichtigung | information*) ~2 betroffene* ~12 BREACH`,
  leftToController: 'CONTROLLER ist ~4 verantwortlich',
  provideTools: 'funktion* | werkzeuge | tools | self-service | ermöglicht',
  actOnData: '(berichtig* | auskunft) ~4 (lösch* | sperr* | einschränk*)',
  actsOnRequest: 'nach ~2 weisung ~6 berichtigen ~3 löschen',
  forward: 'weiterleit* | weiterzuleiten | weitergeleitet | leitet | verweis* | informier*',
  closedList: '(nur | ausschließlich) (bei)? (der)? (auskunft* | berichtigung | löschung)',
  access: 'auskunft*',
  correction: 'berichtig*',
  erasure: 'lösch*',
  heading: '^ ~2 (betroffenenrechte | rechte der betroffenen (personen)?) $',
};

const TELL = `(informier* | unterricht* | benachrichtig* | mitteil* | mitzuteilen | mitgeteilt | teilt | meld* |
    gemeldet | anzeig* | anzuzeigen | zeigt | hinweis* | hinzuweisen | weist | in kenntnis | aufmerksam | ankündig* |
    anzukündigen | kündigt ~12 an)`;
const ARTICLES = '(art | artikel | artikeln | artt)';

export const breaches = {
  topic: 'BREACH | meldepflicht* | mitteilungspflicht* | verstöße*',
  breach: `BREACH | (verstöße* | verstoß | verletzung*) ~14 (schutz DATA | datenschutz*) |
    (unbefugte* | unrechtmäßige*) (zugriff* | kenntnis* | offenlegung)`,
  notifyController: TELL,
  notTheProcessorsNotice: '*weisung* ~14 (verstöß* | verstoß*) | unterstütz* !(~40 unverzüglich) | kein* anerkenntnis',
  becomingAware: 'bekannt | kenntnis* | bekanntwerden',
  theNotice: 'meldung* | mitteilung* | benachrichtigung*',
  quickly: 'unverzüglich* | umgehend | sofort | ohne ~2 (verzögerung | zögern | verzug) | schnellstmöglich | zeitnah',
  onlySerious: `(nur | ausschließlich) ~2 (schwerwiegende* | erhebliche* | wesentliche*) |
    (schwerwiegende* | erhebliche* | wesentliche*) BREACH`,
  confirmed: 'bestätigte*',
  breachArticles: `${ARTICLES} (32 (bis)? (34 | 36) | 33)`,
  details: `beschreibung | angaben | informationen | einzelheiten | wahrscheinlichen folgen | ${ARTICLES} 33 (abs)? 3`,
  noAdmission: 'kein* anerkenntnis',
  prevention: 'schutz (vor | gegen) | verhinder* | vorbeug*',
  helpWithResponse: 'meld* | aufklärung | untersuchung | benachrichtigung*',
};

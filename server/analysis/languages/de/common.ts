const ASSIST = `(unterstütz* | behilflich | mitwirk* | mitzuwirken | wirkt ~12 mit | hilft | helfen |
    zusammenarbeit* | zusammenzuarbeiten)`;
const TELL = `(informier* | unterricht* | benachrichtig* | mitteil* | mitzuteilen | mitgeteilt | teilt | meld* |
    gemeldet | anzeig* | anzuzeigen | zeigt | hinweis* | hinzuweisen | weist | in kenntnis | aufmerksam | ankündig* |
    anzukündigen | kündigt ~12 an)`;

export const common = {
  denial: `(nicht (verpflichtet | berechtigt) | keine (pflicht | verpflichtung) | nach (eigenem | freiem) ermessen)
      ~10 $ | (nicht | keine | keinerlei) $`,
  negation: 'nicht | keine* | untersagt',
  notify: TELL,
  assist: ASSIST,
  controllerAssists: 'CONTROLLER (unterstützt | wird | hat) den PROCESSOR',
  link: 'https | http | www',
  blank: 'bitte (ausfüllen | angeben | ergänzen | eintragen) | zu ergänzen | einfügen',
  otherDocument: `hauptvertrag* | leistungsvereinbarung | leistungsbeschreibung | bestellung | agb |
    datenschutzerklärung`,
  charge: 'vergütung* | kosten | aufwand* | aufwendungen | entgelt*',
  reasonableEfforts: 'zumutbar* | angemessenem umfang',
  liabilityCap: 'haftung ~12 (beschränkt | begrenzt) | haftungsbeschränkung*',
  sccsPrevail: '(standardvertragsklauseln | diese klauseln) ~3 (vorrang | vor)',
  otherSubjects: `drittl* | übermittlung* | standardvertragsklauseln | haftung | schlussbestimmungen | sonstiges |
    gerichtsstand | vergütung | definitionen | begriffsbestimmungen | *kündigung*`,
  completesSccs: 'klausel # ~20 (option | modul | standardvertragsklauseln)',
};

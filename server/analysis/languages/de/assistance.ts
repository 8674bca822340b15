const ASSIST = `(unterstütz* | behilflich | mitwirk* | mitzuwirken | wirkt ~12 mit | hilft | helfen |
    zusammenarbeit* | zusammenzuarbeiten)`;
const LAW = '(*gesetz* | dsgvo | ds-gvo | *vorschrift* | *bestimmungen | *recht | *rechts | *verordnung)';
const PERSON = '(betroffene* | betroffenenrecht* | betroffenenanfrag*)';
const AUDIT = `(audit | audits | *prüfung | *prüfungen | inspektion* | kontrolle | kontrollen | kontrollieren |
    überprüfen | prüfen | *kontrollrecht* | überzeugen)`;
const ARTICLES = '(art | artikel | artikeln | artt)';

export const assistance = {
  topic: '*folgenabschätzung* | dsfa | vorherige* konsultation*',
  help: `${ASSIST} | informationen ~6 verfügung`,
  impactAssessment: `*folgenabschätzung* | *folgeabschätzung* | dsfa |
    ${ARTICLES} (32 | 33 | 34 | 35) (bis | und)? 36 | ${ARTICLES} 35`,
  priorConsultation: `konsultation* | konsultier* | vorabkonsultation* |
    ${ARTICLES} (32 | 33 | 34 | 35) (bis | und)? 36 | ${ARTICLES} 36`,
  consultationInContext: 'abstimmung* mit ~2 aufsichtsbehörde*',
  compliance: `(einhaltung | erfüllung) ~6 (*pflichten | ${LAW})`,
  specificHelp: `${PERSON} | BREACH | ${AUDIT} | ${ARTICLES} 33`,
};

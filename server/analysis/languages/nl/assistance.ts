const ASSIST = `(bijstand | bijstaan | staat ~12 bij | bij te staan | medewerking | meewerken | mee te werken | werkt
    ~8 mee | ondersteun* | help* | behulpzaam | assist*)`;
const LAW = '(*wet | *wetgeving | avg | gdpr | *regelgeving | verordening | *recht | wettelijk*)';
const RANGE = '((artikelen | artikel | art) (32 | 33 | 34 | 35) (tot en met | t m | tot | en)? 36)';

export const assistance = {
  topic: '*effectbeoordeling* | dpia* | voorafgaande raadpleging',
  help: `${ASSIST} | verstrekt ~6 informatie`,
  impactAssessment: `*effectbeoordeling* | dpia* | pia | impact assessment* | ${RANGE} | artikel 35`,
  priorConsultation: `raadpleging* | raadplegen ~4 (toezichthoud* | autoriteit) | consultatie* | ${RANGE} | artikel 36`,
  consultationInContext: 'overleg met ~2 (toezichthoud* | autoriteit)',
  compliance: `(nakom* | naleving | voldoen) ~6 (verplichtingen | ${LAW})`,
  specificHelp: 'betrokkene* | rechten | BREACH | audit*',
};

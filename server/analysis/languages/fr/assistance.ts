const ASSIST = '(aide | aider | aidera | aidons | assist* | coopér* | collabore* | collaboration | concours)';
const LAW = '(loi | lois | rgpd | règlement* | législation* | droit | dispositions)';
const RANGE = '(articles (32 | 33 | 34 | 35) (à | et)? 36)';

export const assistance = {
  topic: 'analyse* d impact | aipd | consultation préalable',
  help: `${ASSIST} | fourni* ~6 informations`,
  impactAssessment: `(analyse* | étude* | évaluation*) (d | de l) impact | aipd | pia | dpia | ${RANGE} | article 35`,
  priorConsultation: `consultation* préalable* | consult* ~6 (autorité* | cnil) | ${RANGE} | article 36`,
  consultationInContext: 'échanges avec ~2 (autorité* | cnil)',
  compliance: `(respect* | conformité | conformer) ~6 (obligations | ${LAW})`,
  specificHelp: 'personne* concernée* | droits | BREACH | audit*',
};

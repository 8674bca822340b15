const ASSIST = '(asist* | ayud* | colabora | colaborar* | colaboración | cooper* | apoy* | auxili*)';
const LAW = '(ley | leyes | rgpd | reglamento | normativa | legislación | derecho | disposici* | lopdgdd)';
const RANGE = '(artículos (32 | 33 | 34 | 35) (a | al | y)? 36)';

export const assistance = {
  topic: 'evaluaci* de impacto | eipd | consulta* previa*',
  help: `${ASSIST} | (facilit* | proporcion*) ~6 información`,
  impactAssessment: `(evaluaci* | análisis) (de | del) impacto | eipd | dpia | ${RANGE} | artículo 35`,
  priorConsultation: `consulta* previa* | consult* ~6 (autoridad* | aepd) | ${RANGE} | artículo 36`,
  consultationInContext: 'comunicaciones con ~2 autoridad*',
  compliance: `(cumplimiento | cumplir) ~6 (obligaciones | ${LAW})`,
  specificHelp: 'interesad* | derechos | BREACH | auditoría*',
};

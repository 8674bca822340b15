const ASSIST = '(asist* | ayud* | colabora | colaborar* | colaboración | cooper* | apoy* | auxili*)';
const TELL = `(informa | informar* | informe !(de) | informad* | informando | notific* | notifiq* | comunic* |
    comuniq* | avis* | advert*)`;

export const common = {
  denial: `(no (está | estará) obligad* | ninguna obligación | a su (sola | entera)? discreción) ~3 $ |
    no (se | le | será | es | podrá)? $`,
  negation: 'no | nunca | ningún | ninguna | prohib*',
  notify: TELL,
  assist: ASSIST,
  controllerAssists: 'CONTROLLER ~2 (asistirá | ayudará | colaborará con) (al | el) PROCESSOR',
  link: 'https | http | www',
  blank: 'a (completar | rellenar | cumplimentar) | indíquese | especifíquese | indicar',
  otherDocument: `contrato (principal | de servicio* | marco) | pedido | condiciones generales |
    política de privacidad`,
  charge: 'a (cargo | costa | expensas) | costes | costos | gastos | factur*',
  reasonableEfforts: 'razonable*',
  liabilityCap: 'responsabilidad ~12 (limitada | limitará | limitaciones | límite*)',
  sccsPrevail: 'prevalecerá* ~3 (cláusulas contractuales | pliego) | cláusulas contractuales tipo prevalecerán',
  otherSubjects: `transferencia* | cláusulas contractuales | responsabilidad | (ley | legislación) aplicable |
    jurisdicción | disposiciones (generales | finales) | definiciones | precio | registro`,
  completesSccs: 'cláusula # ~20 (opción | módulo | cláusulas contractuales tipo)',
};

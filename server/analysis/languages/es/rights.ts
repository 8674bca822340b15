export const rights = {
  topic: '(derechos | solicitudes) de (los | las) (interesados | personas) | ejercicio de ~1 derechos',
  requests: `(derecho* | solicitud*) ~8 (interesad* | afectad* | titulares) |
    (interesad* | afectad*) ~10 (ejer* | solicit* | derechos) | ejer* ~3 derechos | capítulo (iii | 3) |
    artículos (12 | 15) a (21 | 22 | 23) | acceso rectificación | derechos (arco | arsulipo | arsopol) |
    derechos de acceso`,
  suchRequests: '(dichas | estas | tales | dicha) solicitud* | responder',
  otherRequests: 'derechos y libertades | tercero* beneficiario* | derecho de auditoría',
  leftToController: 'CONTROLLER (es | será) ~2 responsable',
  provideTools: 'funcionalidad* | herramientas | interfaz | permit*',
  actOnData: '(rectific* | acceder | corregir) ~4 (suprim* | elimin*)',
  actsOnRequest: 'resolver por cuenta',
  forward: 'traslad* | remit* | reenvi* | redirig* | transmit* | comunic* | informar* | notificar*',
  closedList: '(únicamente | solo) ~4 (acceso | rectificación | supresión)',
  access: 'acceso',
  correction: 'rectific*',
  erasure: 'supr* | elimin*',
  heading: '^ ~4 derechos de los interesados $',
};

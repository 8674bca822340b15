const TELL = `(informa | informar* | informe !(de) | informad* | informando | notific* | notifiq* | comunic* |
    comuniq* | avis* | advert*)`;
const ENGAGE = `(recurr* | contratar* | contrate | contratación | contratad* | subcontratar* | subcontrate |
    utiliz* | design* | incorpor* | emplear)`;
const CONSENT = '(autorización | consentimiento | aprobación | permiso)';
const PERIOD = '(día | días | semana* | mes | meses)';

export const subProcessors = {
  topic: 'SUBPROCESSOR | subcontratar* | subcontrate | subcontratad*',
  ban: 'no (podrá)? (subcontratar | subcontratará | recurrirá a SUBPROCESSOR) | (prohibida | prohíbe) la SUBPROCESSOR',
  exception: 'sin | salvo | excepto | a menos',
  authorised: `${CONSENT} ~3 (general | específica) | CONTROLLER ~3 (autoriza | acepta | consiente | aprueba) |
    se autoriza | SUBPROCESSOR ~10 (autorizados | aprobados | aceptados) | queda autorizado |
    (otorga | concede | da) ~3 ${CONSENT}`,
  notAuthorisation: 'personas autorizadas',
  mayEngage: `(podrá | puede | autorizado a | podemos) ~2 ${ENGAGE} ~6 (SUBPROCESSOR | terceros) |
    (podrá | puede) (subcontratar | llevarse a cabo) | SUBPROCESSOR podrá llevarse a cabo |
    se autoriza ~6 subcontratar | (facultad* | habilitad*) para subcontratar`,
  consentNeeded: `(sin | salvo | previa | obtener | requerirá | requiere | recabar) ~4 ${CONSENT} |
    no (podrá)? subcontratar* ~30 (sin | salvo) ~4 ${CONSENT}`,
  generalConsent: 'general | entenderá | tercer país',
  noneUsed: 'ningún SUBPROCESSOR | no (utiliza | recurre a | existen | hay) SUBPROCESSOR',
  list: 'lista | listado | relación de | enumerados',
  whereListed: `https | http | www | sitio | página | web | disponible | accesible |
    (previa | a) (solicitud | petición) | enlace`,
  listedAt: 'SUBPROCESSOR ~14 (https | http | www) | SUBPROCESSOR ~10 (disponible* | publicad* | consultar*) en',
  keepsList: '(mantiene | mantendrá) ~3 (lista | listado)',
  notAList: 'autoridad de control',
  listHeading: '^ ~6 SUBPROCESSOR ~3 $ | siguientes SUBPROCESSOR | (lista | listado | relación) de SUBPROCESSOR',
  legalForm: 's l | sl | slu | s a | inc | llc | ltd | gmbh | sarl | b v',
  beforeName: '(a saber | recurre a | la empresa | subcontratar con)',
  notAName: `el | la | los | las | un | una | todo* | en | si | para | no | nombre | empresa | servicio* |
    finalidad* | país | ubicación | dirección | ningun* | alojamiento | proveedor* | sub* | anexo | lista* | fecha |
    actividad* | *ar | *ir | *er`,
  duty: 'debe* | podrá | puede | compromete | será | es',
  change: `nuev* | incorporación | adición | sustitu* | cambio* | modificaci* | ${ENGAGE}`,
  otherChanges: 'responsabilidad | modificaci* del (contrato | acuerdo)',
  tell: `${TELL} | preaviso`,
  inAdvance: `previa | previo | previamente | cambio* previsto* | antes | antelación | anticipación | preaviso |
    intención | pretend*`,
  leadTime: `${PERIOD} (antes | de antelación)`,
  afterwards: 'a posteriori | con posterioridad',
  onlyPosted: `mediante (la)? (actualización | publicación) !(~20 (correo | email | e-mail)) |
    consultar periódicamente`,
  controllerTells: 'CONTROLLER (informará | notificará) al PROCESSOR',
  period: `plazo ~6 ${PERIOD} | dentro de ~4 ${PERIOD}`,
  object: 'opon* | opong* | oposición | objeci* | objetar | rechaz* | no (esté | está) de acuerdo',
  otherObjection: 'interesado* | portabilidad',
  mayTerminate: 'CONTROLLER (podrá | puede) ~2 (resolver | rescindir | terminar)',
  subscribe: 'suscrib* | suscripción',
  soleRemedy: 'único (recurso | remedio)',
  sameDuties: `(mismas | mismos | mismo | idénticas | iguales) ~2 (obligaciones | garantías | nivel | condiciones |
      requisitos | términos) |
    (obligaciones | garantías | nivel | condiciones) ~10 (equivalente* | similares | idénticas | no menos | tan
      (estrict* | protector*)) |
    cumplir (con)? las obligaciones (establecidas | previstas | del presente | de este) | artículo 28 (apartado)? 4 |
    (términos | obligaciones | condiciones) ~8 (sustancialmente | al menos) ~2 (iguales | similares | equivalentes)`,
  bind: 'contrat* | impon* | impondrá | impuest* | obligad* | sujet* | acuerdo* | traslad* | exig* | cumpl*',
  notFlowDown: 'copia',
  liable: 'responsable | responsabilidad | responder* | responde',
  liableForThem: `(responsable | responsabilidad | responder* | responde) ~20 SUBPROCESSOR |
    SUBPROCESSOR ~25 (siendo | será | permanecerá | seguirá) ~2 responsable`,
  liableForTheirActs: '(seguirá | sigue) siendo ~1 responsable',
  notLiability: 'CONTROLLER (es | será) ~2 responsable',
  toProcess: 'terceros ~6 (tratar | tratamiento)',
};

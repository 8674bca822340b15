import type { InsightCues } from '../../cues';

const TELL = '(notific* | notifiq* | informar* | informe | informa | comunic* | comuniq* | avis*)';
const CONSENT = '(autorizacion | consentimiento | aprobacion)';
const OBJECT = '(oponer* | oposicion | oponga | opone | objet* !(de | del) | objecion*)';
const AFFILIATE = `(filial | filiales | afiliad* | subsidiaria* | (empresa* | sociedad* | entidad*) (vinculada* |
  (del | de su) grupo))`;

export const insights: InsightCues = {
  breach: {
    topic: `BREACH | incidente* | brecha* | (violacion* | incumplimiento) ~6 (DATA | datos | seguridad) |
      acceso no autorizado`,
    notice: TELL,
    toController: `${TELL} ~8 CONTROLLER`,
    otherNotice: 'autoridad* | agencia | aepd | interesado* | solicitud* | auditoria*',
    otherBefore: '(autoridad de control | agencia | aepd | informe (final | completo | detallado)) ~8 $ | cada $',
    otherAfter: '^ (al dia | del dia)',
    soft: '(si es posible | de ser posible | cuando sea posible | medida de lo posible) ~6 $',
    triggers: {
      confirmation: 'confirm*',
      suspicion: 'sospech*',
      awareness: 'conocimiento | constancia | conoc* | detec* | descubr*',
      occurrence: 'produzca | producido | ocurr*',
    },
  },
  subprocessors: {
    topic: 'SUBPROCESSOR | subcontrat*',
    change:
      'nuevo* | incorpora* | adicion | sustitu* | cambio* | modificacion* | subcontratar | contrat* ~2 SUBPROCESSOR',
    notice: `${TELL} | preaviso`,
    isTold: 'CONTROLLER sera ~1 (informado | notificado | avisado)',
    noNotice: 'sin (previo aviso | notificacion | necesidad de (informar | notificar))',
    inAdvance: 'previa | previo | previamente | antes | antelacion | anticipacion | previsto* | intencion | preaviso',
    posting:
      '(actualiz* | public*) ~6 (lista | listado | web | pagina) | (lista | listado | web) ~10 (actualiz* | public*)',
    channels: {
      Email: 'correo electronico | e mail | email',
      Subscription: 'suscrib*',
      'In writing': 'por escrito',
      'In the service': 'panel | area de CONTROLLER',
    },
    objection: OBJECT,
    leadBefore: '(al menos | (antelacion | preaviso) (minima | minimo)? de) $',
    leadAfter: '^ (de (antelacion | anticipacion | preaviso) | antes)',
    windowBefore: `(dispondra de ~3 | ${OBJECT} ~16 (plazo de | dentro de los | en los)) $`,
    remedyBefore: '(resolver | rescindir | rescision) ~16 $',
    consent: `(no | ningun*) ~30 sin ~5 ${CONSENT} | (solo | unicamente) ~16 (con | previa | previo) ~3 ${CONSENT} |
      (obtener | recabar | requiere | requerira | necesitara) ~3 ${CONSENT} ~3 (previa | previo | escrito | expres* |
      especific*)`,
    specific: `${CONSENT} ~5 especific* | caso por caso`,
    general: `${CONSENT} ~3 !<(o) general !(o) | (entendera* | considerara*) ~2 (aceptad* | autorizad* | aprobad*) |
      si ~3 no manifiesta su oposicion`,
    specificOrGeneral: 'especific* o general | general o especific*',
    ban: 'no (podra)? (subcontratar | subcontratara) | (prohibida | prohibe) la SUBPROCESSOR',
    exception: 'sin | salvo | excepto | a menos',
  },
  deletion: {
    deletion: 'suprim* | supresion | elimin* | destru* | borr* | devol* | devuel*',
    endOfService: `terminacion | finalizacion | finaliza* | finalice | extincion | rescision | resolucion del | baja |
      (fin | termino | conclusion | cumplida) ~2 (contrato | prestacion | servicio* | acuerdo | relacion)`,
    onRequest: 'solicitud | peticion',
    optional: '(podra | puede | podran) ~4 $',
    window: 'export* | descarg* | recuper* | conserv* | disponible* | bloquead*',
    choiceBefore: 'salvo que ~4 solicite ~10 $',
    afterWindow: `(transcurrido | pasado | tras | finalizado) (dicho | este | ese | el) (plazo | periodo) |
      tras (lo | el) cual | posteriormente`,
    backup: 'copia* de (seguridad | respaldo) | backup*',
    backupsIncluded: '(incluid* | incluyendo | asi como | y) ~3 (copia* de (seguridad | respaldo) | backup*)',
    otherBefore: '(certific* | acredit* | confirm*) ~14 $',
    otherAfter: '^ (antes | de (antelacion | preaviso))',
  },
  mentions: {
    indemnity: `indemnizara | indemnizaran | (a | debera | e | y) indemnizar |
      (mantener | mantendra | dejar | dejara) ~4 indemne*`,
    denial: '(no | nunca | ningun caso) ~3 $',
    mutual: '(las | cada | ambas) (partes | parte) | mutuamente | reciprocamente',
    cap: 'limite maximo | importe maximo | limitacion de responsabilidad | no excedera',
    excludedBefore: 'no (esta | estan) sujet* ~2 $',
    excludedAfter: '^ ~2 no (se aplica* | es aplicable | sera de aplicacion)',
    noSale: 'no (vendera | vende | vender)',
    asController: `(como | calidad de | es | son) (responsable* (del | de) tratamiento | responsable*
      independiente* | CONTROLLER | corresponsable*)`,
    ownAccount: 'independiente* | corresponsable* | cuenta propia | propios fines',
    supposed: '(infring* | fines y medios) ~16 $',
    subject:
      '!<(del | al | de) (CONTROLLER | PROCESSOR) | (las | cada | ambas) (partes | parte) | tercero* | SUBPROCESSOR',
    purposes: {
      'Account management': 'gestion ~3 (cuenta* | relacion)',
      Billing: 'factura* | contabilidad | pago*',
      'Usage and analytics': 'estadistic* | analisis | datos de uso',
      'Security and fraud prevention': 'fraude* | abuso*',
      'Product improvement': 'mejora*',
      Marketing: 'marketing | publicidad',
    },
    affiliate: `!<(programa de) ${AFFILIATE}`,
    affiliateRole: 'DATA | SUBPROCESSOR | trata* | acuerdo | nombre | derechos',
    affiliateAside: 'responsabilidad | danos | indemn*',
    controllersAffiliate: `${AFFILIATE} (del)? CONTROLLER | CONTROLLER ~4 sus ${AFFILIATE}`,
    processorsAffiliate: `${AFFILIATE} del PROCESSOR | PROCESSOR ~4 sus ${AFFILIATE}`,
  },
};

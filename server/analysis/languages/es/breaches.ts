const TELL = `(informa | informar* | informe !(de) | informad* | informando | notific* | notifiq* | comunic* |
    comuniq* | avis* | advert*)`;

export const breaches = {
  topic: 'BREACH | violaciones | brechas | incidente*',
  breach: 'BREACH | (cualquier | una | la) (violación | brecha) !(del) | acceso* ~2 no autorizado*',
  notifyController: `${TELL} ~25 CONTROLLER | (le | les) ${TELL} | CONTROLLER ~3 (informado | notificado) |
    se (notificará* | comunicará*) !(~4 (autoridad | interesados | aepd))`,
  notTheProcessorsNotice: `instrucci* ~12 infring* | (ayud* | asist*) ~20 notific* !(~4 CONTROLLER) |
    reconocimiento de`,
  becomingAware: '(tenga | tener | tenido) (conocimiento | constancia) | detect*',
  theNotice: 'notificaci* | comunicación',
  quickly: `sin (dilación | demora* | retraso* | dilaciones) | inmediat* | lo antes posible | mayor brevedad |
    cuanto antes | tan pronto | sin demoras | máxima (diligencia | brevedad) | menor (tiempo | plazo) posible`,
  onlySerious: 'BREACH (grave* | significativa*) | BREACH ~10 (alto riesgo | imputable* al PROCESSOR)',
  confirmed: 'confirmad*',
  breachArticles: '(artículos | artículo) (32 a (34 | 36) | 33)',
  details: `descripción | información (relevante | necesaria | siguiente | disponible) |
    (toda la | siguiente) información | documentación | consecuencias | naturaleza de la | detalles |
    facilitará ~6 información | como mínimo`,
  noAdmission: 'reconocimiento de',
  prevention: '(proteg* | protección) ~10 contra | evitar',
  helpWithResponse: 'notific* | investig* | mitig* | remedi*',
};

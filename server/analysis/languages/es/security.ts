const MEASURES = `(medidas ~4 (técnic* ~2 organizativ* | organizativ* ~2 técnic*) | medidas de (seguridad |
    protección) | medidas ~6 artículo 32)`;

export const security = {
  topic: `seguridad | ${MEASURES} | artículo 32`,
  measures: MEASURES,
  maintain: 'implement* | implant* | aplic* | adopt* | manten* | mantien* | tomar* | establec* | garantiz* | dispon*',
  keepSecure: '(garantizar* | garantiza | preservar) la seguridad de los (DATA | datos)',
  otherMeasures: `(asist* | ayud*) ~14 medidas | SUBPROCESSOR | garantías suficientes |
    BREACH ~20 (remedi* | notific*) | complementarias | descripción general`,
  otherSections: 'categorías | finalidad* | descripción del tratamiento',
  concreteMeasure: `cifr* | encript* | tls | ssl | seudonimiz* | cortafuegos | firewall* | autenticación |
    contraseña* | copias de (seguridad | respaldo) | antivirus | control* de acceso* | registro* de acceso* |
    pruebas de (penetración | intrusión) | segregación | videovigilancia | plan de (continuidad | recuperación) |
    vpn | vulnerabilidad* | trazabilidad`,
  possibilities: 'en su caso incluya | por ejemplo la seudonimización',
  securityDocument: `(medidas | seguridad) ~16 (https | http | www) |
    (descrit* | detallad* | definid* | establecid*) en ~3 (política | plan | documento) de ~2 seguridad |
    esquema nacional de seguridad`,
  mayChangeMeasures: '(podrá | puede | derecho (a | de)) ~2 (modificar | actualizar | cambiar) ~3 medidas',
  noWeakening: '(no | sin) ~6 (disminu* | reduzca* | reduc* | degrad* | rebaj*) | equivalente* | al menos',
};

const ERASE = '(suprim* | supresión | elimin* | destru* | borr*)';
const RETURN = '(devol* | devuel* | restitu* | retorn*)';

export const deletion = {
  topic: `supresión | devolución | destino de los | eliminación | destrucción | finalización | terminación |
    ${ERASE} | ${RETURN}`,
  data: 'DATA | datos | copias',
  erase: ERASE,
  giveBack: RETURN,
  deleteOrReturn: `${ERASE} | ${RETURN}`,
  deleteAndReturn: `${ERASE} ~8 o ~6 ${RETURN} | ${RETURN} ~8 o ~6 ${ERASE}`,
  promised: `compromete | obliga | debe* | serán | será | procederá* | eliminará* | suprimirá* | devolverá* |
    destruirá* | borrará* | eliminan | elimina | suprime | podrá solicitar | devolver | destruir | suprimir |
    eliminar`,
  removes: `!<(podrá | puede) (suprim* | elimin* !(de) | destru* | borr*) |
    (proceder* | solicitar) ~3 (supresión | eliminación | destrucción | borrado) | ${RETURN}`,
  atTheEnd: `finaliz* | finalic* | terminación | termine | terminad* | terminar |
    (fin | término | final) (del | de) | extinción | resolución del | expira* | rescisión | una vez cumplida |
    conclu* | (baja | cancelación) (del | de) servicio`,
  endOrReturnHeading: 'destino de los | finalización | devolución | terminación',
  otherDeletion: '(derecho* | solicitud* | petición) ~4 interesad* | rectific* | BREACH | accidental*',
  controllerChooses: `(elección | petición | solicitud | instrucci* | opción | decisión | criterio) ~1 CONTROLLER |
    CONTROLLER ~3 (elija | solicit* | decida | indique) | a su elección | previa solicitud |
    CONTROLLER (podrá | puede) | (según | conforme a) ~3 instrucciones |
    (si | cuando) ~3 (lo)? (solicita | solicite | requiere)`,
  processorChooses: 'elección del PROCESSOR',
  canExport: 'exportar* | exportación | descarg* | recuperar | copia de ~2 (DATA | datos)',
  returnsThenDeletes: `${RETURN} ~14 (y | comportar) ~4 ${ERASE} | devolver (al)? CONTROLLER`,
  copies: 'copia | copias',
  keptForBusiness: 'conserv* ~14 (fines (propios | comerciales) | indefinidamente)',
  anonymous: 'anonim* | agregad* | no',
  keptForClaims: 'conserv* ~20 (reclamaciones | derivarse responsabilidades)',
};

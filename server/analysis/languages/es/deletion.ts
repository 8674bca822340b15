const ERASE = `(suprim* | supresión | elimin* | destru* | borr*)`;
const RETURN = `(devol* | devuel* | restitu* | retorn*)`;

export const deletion = {
  topic: `supresión | devolución | destino de los | eliminación | destrucción | finalización | terminación | ${ERASE} | ${RETURN}`,
  data: `DATA | datos | copias`,
  erase: `${ERASE}`,
  giveBack: `${RETURN}`,
  deleteOrReturn: `${ERASE} | ${RETURN}`,
  deleteAndReturn: `${ERASE} ~8 o ~6 ${RETURN} | ${RETURN} ~8 o ~6 ${ERASE}`,
  promised: `compromete | obliga | debe* | serán | *rá | *rán | devolver | destruir | suprimir | eliminar`,
  removes: `!<(podrá | puede) (suprim* | elimin* !(de) | destru* | borr*) | (proceder* | solicitar) ~3 (supresión | eliminación | destrucción | borrado) | ${RETURN}`,
  atTheEnd: `finaliz* | finalic* | termin* !(y condiciones) | (fin | término | final) (del | de) | extinción | resolución del | expira* | rescisión | una vez cumplida | conclu*`,
  endOrReturnHeading: `destino de los | finalización | devolución | terminación`,
  otherDeletion: `interesad* | rectific* | BREACH | accidental*`,
  controllerChooses: `(elección | petición | solicitud | instrucci* | opción | decisión | criterio) ~1 CONTROLLER | CONTROLLER ~3 (elija | solicit* | decida | indique) | a su elección | previa solicitud | CONTROLLER (podrá | puede)`,
  processorChooses: `elección del PROCESSOR`,
  canExport: `exportar* | exportación | descarg* | recuperar`,
  returnsThenDeletes: `${RETURN} ~14 (y | comportar) ~4 ${ERASE} | devolver (al)? CONTROLLER`,
  copies: `copia | copias`,
  keptForBusiness: `conserv* ~14 (fines (propios | comerciales) | indefinidamente)`,
  anonymous: `anonim* | agregad* | no`,
  keptForClaims: `conserv* ~20 (reclamaciones | derivarse responsabilidades)`,
};

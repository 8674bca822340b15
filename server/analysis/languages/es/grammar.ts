import type { Grammar } from '../../structure/grammar';

export const grammar: Grammar = {
  names: {
    CONTROLLER: `responsable del tratamiento, responsable de tratamiento, el responsable, al responsable, del
        responsable, la responsable, cliente, controlador, exportador de datos, usted`,
    PROCESSOR: `encargado del tratamiento, encargado de tratamiento, encargado, encargada, proveedor, prestador,
        procesador, importador de datos, nosotros`,
    SUBPROCESSOR: `subencargado, subencargados, subencargado del tratamiento, subencargados del tratamiento,
        sub-encargado, sub-encargados, subcontratista, subcontratistas, subprocesador, subprocesadores, otro
        encargado, nuevo encargado, nuevos encargados, otro encargado del tratamiento, otros encargados del
        tratamiento, subencargo, subencargado de tratamiento, subencargados de tratamiento, otros encargados,
        subcontratista posterior, subcontratistas posteriores, subcontratista ulterior, otro subcontratista,
        encargado ulterior, encargados ulteriores, subcontratación`,
    DATA: 'datos personales, datos de carácter personal, dato personal, datos del cliente, información personal',
    BREACH: `violación de la seguridad, violaciones de la seguridad, violación de seguridad, violaciones de
        seguridad, violación de datos, violaciones de datos, violación de los datos, brecha de seguridad, brechas de
        seguridad, brecha de datos, incidente de seguridad, incidentes de seguridad, quiebra de seguridad, filtración
        de datos, brecha de datos personales, brechas de datos, violación de datos personales, incidencia de
        seguridad, incidencias de seguridad`,
  },
  lookalikes: `como encargado, como responsable del tratamiento, calidad de encargado, será el responsable, es el
      responsable, siendo el responsable`,
  openLabels: 'empresa, usuario, compañía',
  notAParty: `el | la | los | las | y | o | que | se | no | de | del | parte | partes | datos | contrato | acuerdo |
    tratamiento | este | personal | sub* | en | para | a | le | lo`,
  afterProcessor: 'se compromete a | se obliga a | tratara | notificara | informara | asistira | ayudara | pondra a',
  afterController: 'autoriza | reconoce | podra oponerse | es el unico responsable',
  beforeController: '(por cuenta | en nombre | instrucciones (documentadas)?) (del | de)',
  meanings: { BREACH: '^ ~4 BREACH', SUBPROCESSOR: '^ ~3 SUBPROCESSOR', DATA: '^ (los | todos los)? DATA' },
  verb: `es | son | sera | seran | debe | deben | debera | deberan | puede | podra | compromete | obliga |
    garantiza | tratara | notificara | informara | autoriza | tiene | tendra | esta | estan`,
  subject: `!<(por | con | para | si | cuando) (el | la) (CONTROLLER | PROCESSOR) |
    ^ (#)? (#)? (CONTROLLER | PROCESSOR) |
    !<(del | al | de) (CONTROLLER | PROCESSOR) (se | no | debe* | podra | puede | notifica* | informa* | autoriza |
      garantiza*)`,
  bothParties: '(las | ambas | cada) (partes | parte)',
  means: '!<(esto | que) (significa | se refiere a | se entiende | designa)',
  definitionsHeading: 'definiciones',
  recitalsHeading: '^ (#)? (exponen | manifiestan | preambulo | antecedentes | considerandos) $',
  recital: '^ considerando que',
  operativeWords: 'siguientes (clausulas | estipulaciones) | acuerdan lo siguiente',
  annexHeading: '^ (anexo | apendice)',
  firstSccClause: '^ clausula 1 (finalidad y ambito | definiciones | $)',
  laterSccClause: 'tercero* beneficiario* | invariabilidad',
};

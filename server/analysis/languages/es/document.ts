export const document = {
  title: `(acuerdo | contrato | anexo | adenda | cláusulas) ~4 (tratamiento | procesamiento | protección) ~2 (DATA |
      datos) | (acuerdo | contrato) de (encargo | PROCESSOR) | encargo (de | del) tratamiento | dpa |
    data processing (agreement | addendum)`,
  callsItselfContract: `(presente | presentes | este | esta) (acuerdo | contrato | anexo | adenda | dpa | cláusulas |
      encargo) | las partes`,
  callsItselfOtherwise: '(esta | presente | este) (guía | política | página | aviso)',
  otherTitle: 'política de (privacidad | cookies) | aviso (de privacidad | legal) | guía | directrices',
  ownAnnex: 'tratamiento* | DATA | SUBPROCESSOR | seguridad | medidas | transferencia* | cláusulas contractuales',
  processorRole: '(por cuenta | en nombre) (del | de)? CONTROLLER | instrucciones ~2 CONTROLLER',
  betweenControllers: 'corresponsab* | responsables ~2 independientes | artículo 26',
  duty: `PROCESSOR ~2 (compromete | obliga | debe* | tratará | notificará | informará | garantiza* | asistirá |
      pondrá | aplicará) | (tratar | utilizar) los (DATA | datos)`,
};

const CONTRACT = `(contrato | acuerdo | dpa | anexo | adenda | encargo | servicio | servicios | prestación |
    relación | suscripción | condiciones)`;
const PEOPLE = `(emplead* | trabajador* | personal | clientes | usuari* | visitante* | proveedores | candidat* |
    paciente* | suscriptor* | socios | contactos | alumn* | estudiante* | colaborador* | miembros | destinatarios |
    potenciales)`;
const KIND = `(nombre | nombres | apellido* | direcci* | correo* | email* | e-mail* | teléfono* | dni | nif |
    identificador* | fecha de nacimiento | ip | registros de | logs | datos (identificativos | bancarios |
    económicos | profesionales | laborales) | datos de (contacto | identificación | conexión | facturación | salud |
    navegación | ubicación | uso | carácter identificativo))`;

export const description = {
  topic: '(objeto | naturaleza | finalidad* | duración | descripción) del (tratamiento | encargo) | categorías de',
  otherMatter: 'registro | BREACH | SUBPROCESSOR | responsabilidad | auditoría* | derechos | seguridad',
  pointer: `(objeto | duración | naturaleza | finalidad*) ~25 se (describen | detallan | especifican | establecen |
      indican | definen) en`,
  purposeLabel: `^ ~4 (finalidad* | objeto | naturaleza (del | de las) | fines | propósito) |
    naturaleza y (la)? finalidad | siguientes finalidades | tratamiento consistirá |
    ^ ~3 (operaciones | actividades) de tratamiento`,
  activity: `prest* | alojamiento | almacen* | ejecución | gestión | recogida | servicio* | mantenimiento | soporte |
    envío | análisis | suministr* | conservación`,
  processedToServe: `(trat* | proces*) ~22 (para | con el fin de | con la finalidad de | en el marco de) ~2
      (prestar | prestación | proporcionar | ejecución | ejecutar | suministr*)`,
  scopeOnly: 'se aplica* | en la medida en que | cuando',
  durationLabel: '^ ~5 (duración | vigencia)',
  termLabel: '^ ~3 (conservación | plazo | entrada en vigor)',
  tiedToContract: `(duración | vigencia) (del | de) ~2 ${CONTRACT} | mientras`,
  lengthOfTime: `(duración | vigencia) (del | de) ~2 (contrato | servicio* | prestación | relación | suscripción |
      acuerdo principal) | mientras | hasta | (# | un) (año* | meses | días) | indefinid* | misma (duración | que) |
    vinculada | la del ~1 (contrato | servicio*)`,
  processedForTerm: `(trat* | conserv* | proces*) ~12 durante (toda)? la (duración | vigencia) (del | de) ~2
      ${CONTRACT}`,
  agreementLasts: `(presente | este) ${CONTRACT} ~16 ((en vigor | vigente) ~4 (mientras | durante | hasta) | (tiene |
      tendrá) ~2 (duración | vigencia) | (finalizará | terminará | extinguirá) (con | cuando | automáticamente)) |
    (vigencia | duración) ~8 (vinculada | ligada | coincid* | misma)`,
  dataLabel: `(categorías | categoría | tipos | tipo | tipología) de (los)? (DATA | datos) |
    ^ ~3 (DATA | datos) (tratados | afectados) | siguientes (DATA | datos) | información afectada |
    ^ ~2 (DATA | datos) $ | (DATA | datos) objeto de`,
  dataKind: `${KIND} | (imagen | imágenes | cargo | firma | cuenta bancaria | contraseña*) | identificativos`,
  dataIncludes: `(DATA | datos) ~8 (como | incluyen | incluidos | incluyendo | a saber) ~6 ${KIND} |
    trat* ~2 datos (identificativos | de contacto)`,
  ownData: 'BREACH | delegado | punto de contacto | firma | en nombre',
  statutoryDefinition: 'identificada o identificable',
  peopleLabel: `(categoría* | tipos | colectivos) de (los)? (interesados | personas | afectados | titulares) |
    ^ ~3 (interesados | personas (afectadas | interesadas)) | categorías de (DATA | datos) ~2 interesados |
    ^ ~2 colectivo*`,
  peopleGroup: PEOPLE,
  dataOfPeople: `(DATA | datos) (de | relativos a) (los | sus)? ${PEOPLE} | datos ~6 de (los | sus) ${PEOPLE}`,
  peopleData: `datos de ~1 ${PEOPLE}`,
  aboutRights: 'solicitud* | derechos | BREACH | aproximado',
};

import { testParaphrases } from '../test-paraphrases';

const PREAMBLE =
  'Las partes son las que se nombran en el pedido, y los términos que siguen son para las dos una regla.';

testParaphrases(PREAMBLE, {
  decription_of_processing: [
    [
      'abcd',
      '# Anexo 1\nFinalidad: alojamiento de una tienda.\nDuración: la del contrato principal.\nTipos de datos: nombre y dirección.\nCategorías de interesados: empleados.',
    ],
    ['b', 'El presente acuerdo seguirá en vigor mientras dure el servicio.'],
    ['cd', 'El Encargado tratará datos identificativos y de contacto de los clientes y empleados del Responsable.'],
    [
      'a',
      'Mediante las presentes cláusulas se habilita al Encargado para tratar los datos necesarios para prestar el servicio de nóminas.',
    ],
    ['none', 'La naturaleza y la duración del tratamiento se detallan en el pedido.'],
  ],
  controller_obligations: [
    ['a', 'El Encargado tratará los datos únicamente siguiendo instrucciones documentadas del Responsable.'],
    ['b', 'Si el Encargado considera que una instrucción infringe el RGPD, informará al Responsable.'],
    ['c', 'El Cliente garantiza que cuenta con una base jurídica.'],
    ['c', 'Corresponde al Responsable facilitar el derecho de información.'],
    ['none', 'El Encargado avisará al Responsable si no puede ejecutar una instrucción.'],
  ],
  confidentiality: [
    ['a', 'El Encargado garantiza que su personal se ha comprometido a respetar la confidencialidad.'],
    ['close', 'Los empleados reciben formación cada año.'],
    ['none', 'El auditor será una persona sujeta a un deber de confidencialidad.'],
  ],
  security_measures: [
    ['a', 'El Encargado aplicará medidas técnicas y organizativas apropiadas.'],
    ['b', '# Medidas de seguridad\n- Cifrado de los discos\n- Copias de seguridad diarias'],
    ['none', 'El Cliente debe proteger sus contraseñas.'],
  ],
  subprocessing_existing_subprocrs: [
    ['a', 'El Responsable autoriza al Encargado a recurrir a subencargados.'],
    ['b', 'La lista de subencargados está disponible previa solicitud.'],
    ['ab', 'El Responsable autoriza los siguientes subencargados:\n- Nimbus S.L. (España)'],
    ['none', 'El Encargado responde de sus subencargados.'],
  ],
  subprocessing_new_subproccesors: [
    ['ab', 'El Encargado informará con antelación de cualquier nuevo subencargado. El Responsable podrá oponerse.'],
    ['ab', 'El Encargado no subcontratará sin la autorización previa del Responsable.'],
    ['none', 'El Encargado informará a posteriori de cualquier cambio de subencargados.'],
  ],
  subprcsng_rltnshp_btwn_proc_sub: [
    ['a', 'El Encargado impondrá por contrato las mismas obligaciones a cada subencargado.'],
    ['b', 'El Encargado seguirá siendo plenamente responsable de sus subencargados.'],
    ['none', 'El Encargado elegirá a sus subencargados con diligencia.'],
  ],
  data_subjects_rights: [
    ['a', 'El Encargado asistirá al Responsable en la respuesta al ejercicio de los derechos de los interesados.'],
    [
      'a',
      'Son obligaciones del Encargado:\n- Asistir al Responsable en la atención de los derechos de acceso, rectificación y supresión.',
    ],
    ['close', 'El Encargado trasladará al Responsable toda solicitud de un interesado.'],
    ['none', 'El Cliente atenderá por sí solo las solicitudes de los interesados.'],
  ],
  security_incidents: [
    [
      'abc',
      'El Encargado notificará al Responsable toda brecha de seguridad sin dilación indebida. La notificación incluirá una descripción de los hechos.',
    ],
    ['ab', 'Las violaciones de la seguridad se notificarán en un plazo máximo de 48 horas.'],
    ['a!', 'El Encargado notificará al Responsable toda brecha de seguridad en un plazo de 10 días.'],
    ['none', 'El Cliente notificará toda brecha de seguridad a la autoridad.'],
  ],
  processor_assistance_incldpia: [
    ['ab', 'El Encargado dará apoyo al Responsable en las evaluaciones de impacto y en las consultas previas.'],
    ['none', 'El Cliente realizará la evaluación de impacto.'],
  ],
  deletion_of_data: [
    ['abc', 'Al finalizar el contrato, el Encargado suprimirá o devolverá los datos, a elección del Responsable.'],
    ['ac', 'Los datos se eliminarán treinta días después de la terminación.'],
    ['none', 'El Encargado suprimirá los datos a petición de un interesado.'],
  ],
  '3rd_party_audits': [
    ['a', 'El Encargado facilitará la información necesaria para demostrar el cumplimiento de sus obligaciones.'],
    ['b', 'El Responsable podrá realizar una auditoría cada año.'],
    ['none', 'El Encargado realiza auditorías internas.'],
  ],
});

import type { FactCues } from '../../cues';

const LAW = '(ley | leyes | legislacion | derecho | normativa | ordenamiento juridico)';
const COURT = '(tribunal | tribunales | juzgado | juzgados)';

export const facts: FactCues = {
  transfers: {
    scc: 'clausulas contractuales (tipo | estandar*) | clausulas tipo | cct | scc | sccs',
    transfer: 'transfer* | tercer* pais*',
    reliance:
      'aplica* | rige* | regira* | ampara* | basa* | base | sujet* | suscri* | firma* | mediante | cubiert* | virtud',
    incorporated: 'incorpora* | adjunta* | parte integrante',
    example: '(como | por ejemplo | incluid* | incluyendo | podra | puede) ~8 $ | adecuacion ~4 o ~3 $',
    disowned: 'invalid* | anulad* | derogad* | sustituyen | ya no | no se basa',
    condition: '(si | en caso | mientras) ~18 (invalid* | anul* | derog*)',
    importer: 'importador de datos',
    of2021: '4 de junio de 2021',
    ofOld: '26 apartado 2 de la directiva 95 46',
    modules: ['modulo (1 | uno)', 'modulo (2 | dos)', 'modulo (3 | tres)', 'modulo (4 | cuatro)'],
    certified: 'certific* | adheri*',
    bcr: 'normas corporativas vinculantes | binding corporate rules | bcr',
  },
  forum: {
    choiceOfLaw: `(rige | rigen | regira | regiran | regid* | interpretara*) ~12 ${LAW} |
      ${LAW} aplicable ~5 (es | sera) |
      (presente | este | contrato | acuerdo | partes) ~6 (sujet* | somet*) ~4 ${LAW} |
      (de aplicacion | se aplicara | sera aplicable) ~2 ${LAW}`,
    lawHeading: `${LAW} aplicable | clausula 17`,
    lawBefore: `${LAW} (vigente | vigentes | comun | aplicable ~5 (es | sera))? (de | del | en)? (la | los)?
      (republica | estado | reino)? (de)? $`,
    lawAfter: '^ sera la unica aplicable',
    noChoice: 'salvo que ~8 obligado',
    choiceOfCourt: `${COURT} | fuero | arbitraje | clausula 18`,
    courtBefore: `(${COURT} | arbitraje) !(~12 ${LAW}) ~12 $`,
    courtAfter: '^ (seran | son) ~2 competentes',
    sameCourts: `${COURT} de (dicho | ese) (pais | estado)`,
    followsMain: `(${LAW} | jurisdiccion | fuero) ~8 (al | del | el | los | las) (contrato principal | acuerdo
      principal | terminos | condiciones generales)`,
    exclusive: '(competencia | jurisdiccion) exclusiva | exclusivamente | renuncia* ~6 fuero',
    nonExclusive: 'no exclusiva',
    arbitration: 'arbitra*',
    thisContract: '(presente | este) (acuerdo | contrato | anexo | dpa)',
    theClauses: '(presentes | las | estas) clausulas',
    sccClause: 'clausula (17 | 18)',
    aside: 'sin perjuicio | salvo | excepto',
  },
  dates: {
    effectiveBefore: `(en vigor | vigente | efectivo | fecha efectiva | fecha de (efecto | vigencia | inicio) | con
      efectos) (el | desde | desde el | a partir del)? (dia)? $ | ^ en ~3 a $`,
    effectiveAfter: '^ (la)? fecha (efectiva | de entrada en vigor)',
    versionBefore: '(actualizacion | actualizado | modificacion | revision | version (#)? (#)?) (el | de | del)? $',
    signedBefore: '(fecha | (firmado | firman) ~8 (el | a)) $',
    signature: 'firma | firmas | firmado | firman | fdo',
    ownDate: '(presente | este | el) (acuerdo | contrato | anexo | dpa)',
    otherBefore: '(reglamento | directiva | decision | ley | comision | consejo) ~8 $',
  },
  parties: {
    preamble: `(acuerdo | contrato | anexo | celebra*) ~16 entre | ^ (entre | reunidos) | de (una | otra) parte |
      ^ (#)? (las)? partes $`,
    opener: 'entre | y | de (una | otra) parte | representacion de',
    anyone: 'entidad | persona',
    nameField: '^ ~2 (nombre | razon social | denominacion) ~3 $',
    hereinafter: '(en adelante | en lo sucesivo) (denominad*)? (el | la)?',
    customerOf: '(cliente* | usuario*) de $',
    address: '(domicilio | sede) (social | fiscal)? en | domiciliada en | direccion | domicilio',
    particulars: `en adelante | en lo sucesivo | (y | con | y con) (cif | nif | c i f | n i f) | inscrita |
      representad* | y (el | la) | y $`,
    notAName: `entre | y | el | la | los | las | de | del | por | para | una | un | es | parte | empresa |
      mercantil | sociedad | nombre | presente | este | acuerdo | contrato | cliente | don | dona`,
    commonWord: 'datos | condiciones | terminos | anexo | rgpd | partes | tratamiento',
    jointController: 'corresponsable (del tratamiento)?',
    independentController: 'responsable independiente',
  },
};

const TELL = `(informa | informar* | informe !(de) | informad* | informando | notific* | notifiq* | comunic* |
    comuniq* | avis* | advert*)`;
const CONTRACT = `(contrato | acuerdo | dpa | anexo | adenda | encargo | servicio | servicios | prestación |
    relación | suscripción | condiciones)`;
const LAW = '(ley | leyes | rgpd | reglamento | normativa | legislación | derecho | disposici* | lopdgdd)';

export const instructions = {
  topic: 'instrucci*',
  instruction: 'instrucci* | directrices | indicaciones',
  onInstructions: `(trat* | proces* | actu* | utiliz*) ~25 (siguiendo | según | conforme | acuerdo | arreglo |
      conformidad | bajo | base) ~4 instrucci* | (seguir* | cumplir* | respetar*) ~3 instrucciones |
    (únicamente | solo | exclusivamente) ~14 instrucci*`,
  notAboutProcessing: 'no será responsable | indemniz*',
  agreementIsInstructions: `${CONTRACT} ~12 constituye* ~5 instrucciones`,
  controllerInstructs: 'CONTROLLER (instruye | ordena) (al | a) PROCESSOR',
  unlawfulInstruction: `instrucci* ~16 (infring* | infracción | vulner* | viola* | contrari* | ilícit* | ilegal* |
      incumpl* | contravien*) | instrucci* ~16 no (se ajusta* | cumple* | es conforme)`,
  warn: TELL,
  controllerHeading: '(obligaciones | responsabilidades) (del)? CONTROLLER',
  controllerDuty: `base* (legal* | jurídica* | legitimadora*) | licitud | lícit* | legitimación | consentimiento* |
    (cumpl* | respet*) ~10 ${LAW} | (información | informar) ~3 interesados | derecho de información | exactitud |
    velar ~10 cumplimiento | (obtenid* | recabad*) ~3 (lícita* | legal* | legítima*) |
    (obtener | recabar | obtenido) ~4 (consentimiento* | autorizaciones)`,
  notADuty: 'daños | auditoría* | SUBPROCESSOR',
  controllerAnswersFor: `(corresponde | incumbe) (al)? CONTROLLER |
    responsabilidad (del)? CONTROLLER ~10 (${LAW} | consentimiento)`,
  eachPartyComplies: `(partes | parte) ~6 (cumplir* | respetar*) ~6 ${LAW}`,
  ownPurpose: '(fines | finalidades) propi* | propi* (fines | finalidades) | entren* ~4 modelos',
  mayUseData: 'PROCESSOR (podrá | puede) (utilizar | tratar | usar) ~3 (DATA | datos)',
  notIdentifiable: 'anonim* | anónim* | agregad*',
  compelledByLaw: 'obligad* ~12 (derecho | ley) | (obligación | exigencia) legal',
  transfer: 'transfer* | tercer país | terceros países',
  asInstructed: '(según | conforme a) ~2 (directrices | indicaciones)',
  exclusively: 'únicamente | exclusivamente | solo',
};

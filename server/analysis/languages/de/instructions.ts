const TELL = `(informier* | unterricht* | benachrichtig* | mitteil* | mitzuteilen | mitgeteilt | teilt | meld* |
    gemeldet | anzeig* | anzuzeigen | zeigt | hinweis* | hinzuweisen | weist | in kenntnis | aufmerksam | ankündig* |
    anzukündigen | kündigt ~12 an)`;
const CONTRACT = '(*vertrag | *vertrags | *vertrages | *vereinbarung | auftrag | auftrags | auftrages | avv)';
const LAW = '(*gesetz* | dsgvo | ds-gvo | *vorschrift* | *bestimmungen | *recht | *rechts | *verordnung)';

export const instructions = {
  topic: '*weisung*',
  instruction: '*weisung* | angewiesen | weisungsgemäß',
  onInstructions: `(nur | ausschließlich | lediglich | allein) ~16 (*weisung* | angewiesen) |
    (verarbeit* | handel*) ~12 (auf | nach | gemäß | entsprechend | im rahmen) ~5 *weisung* |
    *weisung* ~8 (gebunden | folge | befolgen | verarbeit*) | weisungsgebunden | weisungsgemäß`,
  notAboutProcessing: 'haftet nicht | freistell*',
  agreementIsInstructions: `*weisungen ~8 (durch | in) ~2 ${CONTRACT} ~3 festgelegt |
    ${CONTRACT} ~8 (stellt | stellen | bildet | bilden) ~6 *weisung*`,
  controllerInstructs: 'CONTROLLER weist den PROCESSOR ~3 an',
  unlawfulInstruction: `*weisung* ~20 (verstoß* | verstöß* | rechtswidrig* | verletz* | unzulässig*) |
    rechtswidrige* *weisung*`,
  warn: TELL,
  controllerHeading: '(pflichten | verantwortlichkeit*) (des | der) CONTROLLER',
  controllerDuty: `(einhaltung | beachtung) ~6 ${LAW} | rechtmäßigkeit | zulässigkeit | rechtsgrundlage* |
    einwilligungen | informationspflicht* | einhaltung ~8 ${LAW} ~30 verantwortlich`,
  notADuty: 'berechtigt | kontroll* | überzeugen | SUBPROCESSOR',
  controllerAnswersFor: `(rechtmäßigkeit | zulässigkeit) ~25 CONTROLLER ~2 verantwortlich |
    CONTROLLER ist ~30 (allein)? verantwortlich | obliegt ~2 dem CONTROLLER`,
  eachPartyComplies: `(parteien | partei) ~10 ${LAW} ~4 (einzuhalten | einhalten | beachten)`,
  ownPurpose: 'eigene* (zwecke* | geschäftszweck*) | werbezweck* | training',
  mayUseData: 'PROCESSOR (darf | ist berechtigt) ~6 (DATA | daten)',
  notIdentifiable: 'anonym* | aggregiert*',
  compelledByLaw: '(gesetzlich | recht | rechtlich*) ~16 verpflichtet | rechtlichen anforderungen',
  transfer: 'übermittlung* | drittland | drittländer',
  asInstructed: 'wie ~3 angewiesen',
  exclusively: 'nur | ausschließlich',
};

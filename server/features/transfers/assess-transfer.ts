import type { AnswerValue } from '#contract/questionnaire';
import { COUNTRY_CODES } from '#contract/rules/countries';
import { recordName } from '#contract/rules/ropa';
import { destinationName, needsAssessment, type Tool } from '#contract/rules/transfers';
import { answerQuestion } from '#server/features/assessments/answer-question';
import { createAssessment } from '#server/features/assessments/save-assessment';
import type { RecordRow } from '#server/features/ropa/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { updateTransfer } from './save-transfer';
import type { TransferRow } from './store';

const IMPORTER = 'importer';

type Known = [questionId: string, answer: AnswerValue | false, loopItem?: string];

/** Only what a person has stated in the record or its transfer. The rest is the assessment's to ask. */
function knownAnswers(
  record: RecordRow,
  { recipient, destination, regime, tool, fallback, uk_addendum }: TransferRow,
): Known[] {
  const isOffered = (each: Tool): boolean => needsAssessment(each) && each !== 'scc';
  const safeguards = [...new Set([tool, fallback])].filter(isOffered);
  const isSafeguarded = needsAssessment(tool);
  const role = record.user_role === 'Controller' || record.user_role === 'Processor' ? record.user_role : '';
  return [
    ['activity_name', recordName(record)],
    ['regime', regime],
    ['activity_owner', record.activity_owner],
    ['exporter_role', role.toLowerCase()],
    ['transfers', [{ id: IMPORTER, label: recipient || `The recipient in ${destinationName(destination)}` }]],
    ['importer_country', COUNTRY_CODES.includes(destination) && [destination], IMPORTER],
    ['transfer_basis', isSafeguarded && 'safeguards', IMPORTER],
    [
      'transfer_tools',
      isSafeguarded && safeguards.length > 0 && [...safeguards, ...(uk_addendum ? ['uk_addendum'] : [])],
      IMPORTER,
    ],
  ];
}

export async function assessTransfer(tx: Tx, actor: Actor, record: RecordRow, transfer: TransferRow): Promise<string> {
  if (transfer.assessment_id) return transfer.assessment_id;
  const name = `${recordName(record).slice(0, 140)}: transfer to ${destinationName(transfer.destination)}`;
  const dpia_id = await createAssessment(tx, actor, { name, type: 'tra_assessment', entityId: record.entity_id });
  for (const [item_id, answer, object_key = ''] of knownAnswers(record, transfer)) {
    if (answer) await answerQuestion(tx, actor, { dpia_id, item_id, object_key, answer, other_text: '' });
  }
  await updateTransfer(tx, actor, record, transfer, { assessment_id: dpia_id });
  return dpia_id;
}

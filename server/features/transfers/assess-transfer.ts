import type { AnswerValue } from '#contract/questionnaire';
import { COUNTRY_CODES, countryInSentence } from '#contract/rules/countries';
import { recordName } from '#contract/rules/ropa';
import { destinationName, needsAssessment, type Tool } from '#contract/rules/transfers';
import { answerQuestion } from '#server/features/assessments/answer-question';
import { createAssessment } from '#server/features/assessments/save-assessment';
import type { RecordRow } from '#server/features/ropa/store';
import type { Actor } from '#server/platform/actor';
import { contains } from '#server/platform/database/contains';
import type { Tx } from '#server/platform/database/schema';
import { updateTransfer } from './save-transfer';
import type { TransferRow } from './store';

const IMPORTER = 'importer';

type Known = [questionId: string, answer: AnswerValue | false, loopItem?: string];

const placeOf = ({ destination }: TransferRow): string => countryInSentence(destinationName(destination));

/** Where a vendor's record names other recipients too, any of them may be the one in that country. */
function importerOf({ entity_id, entity_name, user_role, recipients }: RecordRow, transfer: TransferRow): string {
  if (transfer.recipient) return transfer.recipient;
  const vendor = entity_id && user_role === 'Controller' ? entity_name.trim().slice(0, 200) : '';
  if (!vendor) return `our recipient in ${placeOf(transfer)}`;
  return ['', vendor].includes(recipients.trim()) ? vendor : `${vendor}’s recipient in ${placeOf(transfer)}`;
}

/** Only what a person has stated in the record or its transfer. The rest is the assessment's to ask. */
function knownAnswers(record: RecordRow, transfer: TransferRow): Known[] {
  const { destination, regime, tool, fallback, uk_addendum } = transfer;
  const isOffered = (each: Tool): boolean => needsAssessment(each) && each !== 'scc';
  const safeguards = [...new Set([tool, fallback])].filter(isOffered);
  const isSafeguarded = needsAssessment(tool);
  const role = record.user_role === 'Controller' || record.user_role === 'Processor' ? record.user_role : '';
  return [
    ['activity_name', record.entity_id ? record.activity_name : recordName(record)],
    ['regime', regime],
    ['activity_owner', record.activity_owner],
    ['exporter_role', role.toLowerCase()],
    ['transfers', [{ id: IMPORTER, label: importerOf(record, transfer) }]],
    ['importer_country', COUNTRY_CODES.includes(destination) && [destination], IMPORTER],
    ['transfer_basis', isSafeguarded && 'safeguards', IMPORTER],
    [
      'transfer_tools',
      isSafeguarded && safeguards.length > 0 && [...safeguards, ...(uk_addendum ? ['uk_addendum'] : [])],
      IMPORTER,
    ],
  ];
}

/** One that was begun from the entity or its DPIA, is about this country, and is no other transfer's yet. */
async function findUnlinked(tx: Tx, record: RecordRow, { destination }: TransferRow): Promise<string | undefined> {
  if (!record.entity_id) return undefined;
  const found = await tx
    .selectFrom('assessments')
    .innerJoin('assessment_answers', 'assessment_answers.assessment_id', 'assessments.id')
    .leftJoin('ropa_transfers', 'ropa_transfers.assessment_id', 'assessments.id')
    .select('assessments.id')
    .where('assessments.account_id', '=', record.account_id)
    .where('entity_id', '=', record.entity_id)
    .where('answer_key', 'like', 'importer_country:%')
    .where(contains('answer', JSON.stringify(destination)))
    .where('ropa_transfers.id', 'is', null)
    .orderBy('assessments.created_at', 'desc')
    .executeTakeFirst();
  return found?.id;
}

async function start(tx: Tx, actor: Actor, record: RecordRow, transfer: TransferRow): Promise<string> {
  const name = `${recordName(record).slice(0, 140)}: transfer to ${placeOf(transfer)}`;
  const dpia_id = await createAssessment(tx, actor, { name, type: 'tra_assessment', entityId: record.entity_id });
  for (const [item_id, answer, object_key = ''] of knownAnswers(record, transfer)) {
    if (answer) await answerQuestion(tx, actor, { dpia_id, item_id, object_key, answer, other_text: '' });
  }
  return dpia_id;
}

export async function assessTransfer(tx: Tx, actor: Actor, record: RecordRow, transfer: TransferRow): Promise<string> {
  if (transfer.assessment_id) return transfer.assessment_id;
  const dpia_id = (await findUnlinked(tx, record, transfer)) ?? (await start(tx, actor, record, transfer));
  await updateTransfer(tx, actor, record, transfer, { assessment_id: dpia_id });
  return dpia_id;
}

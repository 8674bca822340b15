import { randomUUID } from 'node:crypto';
import {
  BLANK_TRANSFER,
  destinationName,
  HR_DATA,
  REGIME_LABELS,
  TRANSFER_LABELS,
  TRANSFER_TOOLS,
} from '#contract/rules/transfers';
import type { NewTransfer, TransferFields } from '#contract/transfers';
import { getAssessment } from '#server/features/assessments/store';
import { subjectOf, type RecordRow } from '#server/features/ropa/store';
import type { Author } from '#server/platform/actor';
import { now, today } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { getAdequacy } from './adequacy';
import { transferFieldsOf, type TransferRow } from './store';

async function columnsOf(
  tx: Tx,
  accountId: string,
  fields: TransferFields,
): Promise<Pick<TransferRow, keyof TransferFields>> {
  if (fields.assessment_id && (await getAssessment(tx, accountId, fields.assessment_id)).type !== 'tra_assessment')
    throw new Refusal(400, 'Choose a transfer risk assessment', { field: 'assessment_id' });
  // East of Greenwich it is tomorrow already.
  if (fields.date_checked && Date.parse(fields.date_checked) > Date.now() + 14 * 3_600_000)
    throw new Refusal(400, 'Enter a date of checking that is not in the future', { field: 'date_checked' });
  return { ...fields, uk_addendum: Number(fields.uk_addendum), uk_extension: Number(fields.uk_extension) };
}

/** As the history shows it. */
function inWords(transfer: TransferFields): string {
  const { destination, regime, tool, fallback, hr_data, assessment_id } = transfer;
  const words = {
    ...transfer,
    regime: REGIME_LABELS[regime],
    tool: tool && TRANSFER_TOOLS[tool],
    fallback: fallback && TRANSFER_TOOLS[fallback],
    hr_data: hr_data && HR_DATA[hr_data],
  };
  const details = (Object.keys(TRANSFER_LABELS) as (keyof typeof TRANSFER_LABELS)[])
    .filter((field) => field !== 'destination' && words[field])
    .map((field) => (words[field] === true ? TRANSFER_LABELS[field] : `${TRANSFER_LABELS[field]}: ${words[field]}`));
  return [destinationName(destination), ...details, ...(assessment_id ? ['Assessment linked'] : [])].join('; ');
}

async function recordTransferChange(
  tx: Tx,
  author: Author,
  record: RecordRow,
  before?: TransferFields,
  after?: TransferFields,
): Promise<void> {
  await tx.updateTable('ropa_records').set({ last_updated: today() }).where('id', '=', record.id).execute();
  const words = { before: before && inWords(before), after: after && inWords(after) };
  await recordChange(tx, author, { ...subjectOf(record), action: 'updated', field: 'transfer', ...words });
}

/** Leaves the record's date and history alone, for a record that is being created. */
export async function insertTransfer(
  tx: Tx,
  record: Pick<RecordRow, 'id' | 'account_id'>,
  transfer: NewTransfer,
): Promise<TransferRow> {
  const { account_id, id: record_id } = record;
  const regime = transfer.regime ?? (await getAdequacy(tx, account_id)).regime;
  const others = tx
    .selectFrom('ropa_transfers')
    .where('account_id', '=', account_id)
    .where('record_id', '=', record_id);
  const last = await others.select('position').orderBy('position', 'desc').executeTakeFirst();
  const columns = await columnsOf(tx, account_id, { ...BLANK_TRANSFER, ...transfer, regime });
  const row = {
    ...columns,
    id: randomUUID(),
    account_id,
    record_id,
    position: (last?.position ?? 0) + 1,
    created_at: now(),
  };
  await tx.insertInto('ropa_transfers').values(row).execute();
  return row;
}

export async function addTransfer(tx: Tx, author: Author, record: RecordRow, transfer: NewTransfer): Promise<string> {
  const row = await insertTransfer(tx, record, transfer);
  await recordTransferChange(tx, author, record, undefined, transferFieldsOf(row));
  return row.id;
}

export async function updateTransfer(
  tx: Tx,
  author: Author,
  record: RecordRow,
  row: TransferRow,
  changes: Partial<TransferFields>,
): Promise<void> {
  const before = transferFieldsOf(row);
  const after = { ...before, ...changes };
  await tx
    .updateTable('ropa_transfers')
    .set(await columnsOf(tx, row.account_id, after))
    .where('id', '=', row.id)
    .execute();
  await recordTransferChange(tx, author, record, before, after);
}

export async function deleteTransfer(tx: Tx, author: Author, record: RecordRow, row: TransferRow): Promise<void> {
  await tx.deleteFrom('ropa_transfers').where('id', '=', row.id).execute();
  await recordTransferChange(tx, author, record, transferFieldsOf(row));
}

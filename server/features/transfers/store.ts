import type { Selectable } from 'kysely';
import { groupBy } from '#contract/rules/group-by';
import { judgeTransfer } from '#contract/rules/judge-transfer';
import { BLANK_TRANSFER } from '#contract/rules/transfers';
import type { Transfer, TransferFields } from '#contract/transfers';
import { today } from '#server/platform/clock';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { getAdequacy } from './adequacy';
import { readTransferAssessments } from './read-assessments';

export type TransferRow = Selectable<Tables['ropa_transfers']>;
type RecordRow = Selectable<Tables['ropa_records']>;

export async function getTransfer(db: Db, accountId: string, transferId: string): Promise<TransferRow> {
  const row = db
    .selectFrom('ropa_transfers')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('id', '=', transferId);
  return found(await row.executeTakeFirst(), 'transfer');
}

export function transferFieldsOf(row: TransferRow | Transfer): TransferFields {
  return {
    destination: row.destination,
    recipient: row.recipient,
    regime: row.regime,
    tool: row.tool,
    fallback: row.fallback,
    date_checked: row.date_checked,
    uk_addendum: Boolean(row.uk_addendum),
    uk_extension: Boolean(row.uk_extension),
    certified_until: row.certified_until,
    hr_data: row.hr_data,
    assessment_id: row.assessment_id,
    assessment_reference: row.assessment_reference,
  };
}

/**
 * Gives a look-up of each record's transfers, judged as of today. A destination that only the free text names counts
 * as one, unless the data stays at home.
 */
export async function readTransfers(
  db: Db,
  accountId: string,
  recordIds?: string[],
): Promise<(record: RecordRow) => Transfer[]> {
  const { regime, lists } = await getAdequacy(db, accountId);
  const assessments = await readTransferAssessments(db, accountId);
  const all = db.selectFrom('ropa_transfers').selectAll().where('account_id', '=', accountId).orderBy('position');
  const rowsOf = groupBy(
    await (recordIds ? all.where('record_id', 'in', recordIds) : all).execute(),
    (row) => row.record_id,
  );

  const circumstances = { lists, today: today() };

  function judged(fields: TransferFields, transfer_id: string | null): Transfer {
    const assessment = assessments.get(fields.assessment_id);
    const verdict = judgeTransfer(fields, {
      ...circumstances,
      assessment: assessment?.stateFor(fields.destination) ?? 'none',
    });
    return { ...fields, ...verdict, transfer_id, assessment_name: assessment?.name ?? null };
  }

  return (record) => {
    const recorded = rowsOf(record.id).map((row) => judged(transferFieldsOf(row), row.id));
    const named = fromJson(record.named_transfers)
      .filter(({ destination }) => !recorded.some((transfer) => transfer.destination === destination))
      .map((said) => judged({ ...BLANK_TRANSFER, regime, ...said }, null));
    return [...recorded, ...named.filter(({ status }) => status !== 'domestic')];
  };
}

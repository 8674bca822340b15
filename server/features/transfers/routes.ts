import type { transferCalls } from '#contract/transfers';
import { readRegister } from '#server/features/ropa/read-records';
import { getRecordRow, type RecordRow } from '#server/features/ropa/store';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { assertNoneChanged } from '#server/platform/errors';
import type { Context, Handlers } from '#server/platform/http/handlers';
import { pageOf } from '#server/platform/paging';
import { changeAdequacy, getAdequacy } from './adequacy';
import { assessTransfer } from './assess-transfer';
import { countDestinations, transfersOf, worstFirst } from './list-transfers';
import { addTransfer, deleteTransfer, updateTransfer } from './save-transfer';
import { getTransfer, transferFieldsOf, type TransferRow } from './store';

function withTransfer<Result>(
  { db, actor: { accountId } }: Context,
  transferId: string,
  change: (tx: Tx, record: RecordRow, transfer: TransferRow) => Promise<Result>,
): Promise<Result> {
  return write(db, accountId, async (tx) => {
    const transfer = await getTransfer(tx, accountId, transferId);
    return change(tx, await getRecordRow(tx, accountId, transfer.record_id), transfer);
  });
}

export const transferRoutes: Handlers<typeof transferCalls> = {
  async '/api/ropa/get_transfers'({ db, actor }, { destination, status, ...paging }) {
    const all = transfersOf(await readRegister(db, actor.accountId));
    const matches = all.filter(
      (each) => each.destination === (destination ?? each.destination) && each.status === (status ?? each.status),
    );
    return {
      transfers: pageOf(worstFirst(matches), paging),
      total: matches.length,
      destinations: countDestinations(all),
    };
  },

  async '/api/ropa/new_transfer'({ db, actor }, { ropa_id, transfer }) {
    const transfer_id = await write(db, actor.accountId, async (tx) =>
      addTransfer(tx, actor, await getRecordRow(tx, actor.accountId, ropa_id), transfer),
    );
    return { status: 'success', transfer_id };
  },

  async '/api/ropa/update_transfer'(context, { transfer_id, update_data, previous_data }) {
    await withTransfer(context, transfer_id, (tx, record, transfer) => {
      assertNoneChanged(update_data, previous_data, transferFieldsOf(transfer));
      return updateTransfer(tx, context.actor, record, transfer, update_data);
    });
    return { status: 'updated' };
  },

  async '/api/ropa/delete_transfer'(context, { transfer_id }) {
    await withTransfer(context, transfer_id, (tx, record, transfer) =>
      deleteTransfer(tx, context.actor, record, transfer),
    );
    return { status: 'deleted' };
  },

  '/api/ropa/assess_transfer': async (context, { transfer_id }) => ({
    dpia_id: await withTransfer(context, transfer_id, (tx, record, transfer) =>
      assessTransfer(tx, context.actor, record, transfer),
    ),
  }),

  '/api/ropa/get_adequacy': ({ db, actor }) => getAdequacy(db, actor.accountId),

  async '/api/ropa/edit_adequacy'({ db, actor }, change) {
    await write(db, actor.accountId, (tx) => changeAdequacy(tx, actor, change));
    return { status: 'updated' };
  },
};

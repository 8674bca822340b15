import { setImmediate } from 'node:timers/promises';
import type { RegisterPreview } from '#contract/ropa-imports';
import { createRecord, updateRecord } from '#server/features/ropa/save-record';
import { getRecordRow } from '#server/features/ropa/store';
import { addTransfer, updateTransfer } from '#server/features/transfers/save-transfer';
import { getTransfer } from '#server/features/transfers/store';
import type { Author } from '#server/platform/actor';
import type { Db, Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { assertReady } from '../assert-ready';
import { isEmpty } from '../differences';
import { planRegister, type Step } from './plan-register';
import type { Register } from './register';
import { readAccount } from './store';

async function save(tx: Tx, author: Author, step: Step, reason: string): Promise<void> {
  const { stored, changes, newTransfers, changedTransfers } = step;
  if (!stored) {
    await createRecord(tx, author, { ...changes, transfers: newTransfers }, { reason });
    return;
  }
  const row = await getRecordRow(tx, author.accountId, stored.ropa_id);
  if (!isEmpty(changes)) await updateRecord(tx, author, row, changes, { reason });
  for (const transfer of newTransfers) await addTransfer(tx, author, row, transfer);
  for (const [id, transfer] of changedTransfers)
    await updateTransfer(tx, author, row, await getTransfer(tx, author.accountId, id), transfer);
}

/** Plans inside the transaction, so that two imports of one file cannot both create its records. */
export function commitRegister(
  db: Db,
  author: Author,
  register: Register,
  { fileName, skipErrors = false }: { fileName: string; skipErrors?: boolean },
): Promise<RegisterPreview> {
  return write(db, author.accountId, async (tx) => {
    const { preview, steps } = planRegister(register, await readAccount(tx, author.accountId));
    assertReady(preview, skipErrors, 'No activities were found. Choose the column that holds their names.');
    for (const step of steps.filter(({ shown }) => shown.outcome !== 'unchanged')) {
      await save(tx, author, step, `Imported from ${fileName}`);
      // SQLite answers without yielding, so a long import would otherwise hold up every connection.
      await setImmediate();
    }
    return preview;
  });
}

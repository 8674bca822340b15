import { now } from './clock';
import type { Tx } from './database/schema';
import { isClosed, write } from './database/write';
import type { ReceivedFile } from './file-store';
import type { Services } from './services';

/** Keeps received files and, in one transaction, records them and whatever refers to them. */
export async function storeFiles<Result>(
  { db, files }: Services,
  accountId: string,
  received: ReceivedFile[],
  record: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  try {
    for (const { id } of received) await files.keep(accountId, id);
    return await write(db, accountId, async (tx) => {
      await tx
        .insertInto('files')
        .values(received.map((file) => ({ ...file, account_id: accountId, created_at: now() })))
        .execute();
      return record(tx);
    });
  } catch (error) {
    for (const { id } of received) await files.remove(accountId, id);
    // A file that arrives as its account is closed makes the account's folder anew.
    if (await isClosed(db, accountId)) await files.removeAll(accountId);
    throw error;
  }
}

export function storeFile<Result>(
  services: Services,
  accountId: string,
  file: ReceivedFile,
  record: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return storeFiles(services, accountId, [file], record);
}

/** Runs a transaction that forgets files and gives their ids. Their bytes go once it has committed. */
export async function removeFiles(
  { db, files }: Services,
  accountId: string,
  forget: (tx: Tx) => Promise<string[]>,
): Promise<void> {
  for (const fileId of await write(db, accountId, forget)) await files.remove(accountId, fileId);
}

export async function forgetFile(tx: Tx, accountId: string, fileId: string): Promise<void> {
  await tx.deleteFrom('files').where('account_id', '=', accountId).where('id', '=', fileId).execute();
}

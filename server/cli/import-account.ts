import { fold } from '#contract/rules/fold';
import { findUserByEmail } from '#server/features/account/store';
import { provisoIn, type Author } from '#server/platform/actor';
import { readConfig } from '#server/platform/config';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { StartError } from '#server/platform/errors';
import { openStorage } from '#server/platform/services';

async function chooseAccount(db: Db, wanted: string | undefined): Promise<string> {
  const user = wanted && (await findUserByEmail(db, wanted));
  if (user) return user.account_id;
  const rows = await db.selectFrom('accounts').selectAll().orderBy('created_at').execute();
  const accounts = rows.map(({ id, company_info }) => ({ id, name: fromJson(company_info).company_name }));
  if (accounts.length === 0)
    throw new StartError('There is no account here. Check PROVISO_DATA_DIR or DATABASE_URL, or run create-account.');
  const [account, second] = accounts.filter(({ name }) => !wanted || fold(name) === fold(wanted));
  if (account && !second) return account.id;
  const names = accounts.map(({ name }) => `“${name}”`).join(', ');
  throw new StartError(`Say which account with --account: the email address of one of its users, or one of ${names}.`);
}

export async function inAccount<Result>(
  wanted: string | undefined,
  work: (db: Db, author: Author) => Promise<Result>,
): Promise<Result> {
  const { db } = await openStorage(readConfig(process.env));
  try {
    return await work(db, provisoIn(await chooseAccount(db, wanted)));
  } finally {
    await db.destroy();
  }
}

import { sql } from 'kysely';
import { fold } from '#contract/rules/fold';
import { getCompanyInfo } from '#server/features/account/store';
import { assertConfirmed } from '#server/features/login/security/confirm';
import { readTables } from '#server/platform/database/catalogue';
import { dialectOf } from '#server/platform/database/dialects';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { hashToken } from '#server/platform/tokens';

/** These belong to no account, but hold a hash of an email address beside an IP address. */
async function forgetPasswordAttempts(tx: Tx, accountId: string): Promise<void> {
  const users = await tx.selectFrom('users').select('email_key').where('account_id', '=', accountId).execute();
  for (const { email_key } of users)
    await tx.deleteFrom('password_attempts').where('email_hash', '=', hashToken(email_key)).execute();
}

/**
 * Every record goes in one transaction. Work under way then finds its record deleted, as it may at any time, and
 * can add none without the account. What lies on disk is left to a job, so that a crash cannot leave it there.
 */
export async function closeAccount({ db, config, jobs, log, actor }: Context, companyName: string): Promise<void> {
  const { accountId, userId } = actor;
  await assertConfirmed(db, actor);
  const tables = await readTables(db, dialectOf(config));

  await write(db, accountId, async (tx) => {
    const { company_name } = await getCompanyInfo(tx, accountId);
    if (fold(companyName) !== fold(company_name))
      throw new Refusal(400, `Type “${company_name}” to confirm.`, { field: 'company_name' });

    await forgetPasswordAttempts(tx, accountId);
    // The account goes first: the history's triggers let an entry go only once its account has.
    await tx.deleteFrom('accounts').where('id', '=', accountId).execute();
    // For a table that the cascade does not reach, for want of a foreign key.
    for (const { name } of tables.filter(({ columns }) => columns.includes('account_id')))
      await sql`delete from ${sql.table(name)} where account_id = ${accountId}`.execute(tx);
    await jobs.dropAll(tx, accountId);
    await jobs.add(tx, { kind: 'erase-remains', accountId });
  });
  log.info({ accountId, userId }, 'account closed');
}

import { sql } from 'kysely';
import { fold } from '#contract/rules/fold';
import { getCompanyInfo, listUsers } from '#server/features/account/store';
import { forgetAttempts } from '#server/features/login/check-password';
import { assertConfirmed } from '#server/features/login/security/confirm';
import { readTables } from '#server/platform/database/catalogue';
import { dialectOf } from '#server/platform/database/dialects';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';

/**
 * Every record goes in one transaction. Work under way then finds its record deleted, as it may at any time, and
 * can add none without the account. What lies on disk is left to a job, so that a crash cannot leave it there.
 */
export async function closeAccount({ db, config, jobs, log, actor }: Context, companyName: string): Promise<void> {
  const { accountId, userId } = actor;
  const tables = await readTables(db, dialectOf(config));

  await write(db, accountId, async (tx) => {
    await assertConfirmed(tx, actor);
    const { company_name } = await getCompanyInfo(tx, accountId);
    if (fold(companyName) !== fold(company_name))
      throw new Refusal(400, `Type “${company_name}” to confirm.`, { field: 'company_name' });

    // These belong to no account, but hold a hash of an email address beside an IP address.
    for (const { email } of await listUsers(tx, accountId)) await forgetAttempts(tx, email);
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

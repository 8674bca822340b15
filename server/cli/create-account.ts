import { newAccount } from '#contract/auth';
import { createAccount } from '#server/features/account/create-account';
import { readConfig } from '#server/platform/config';
import { Refusal, StartError } from '#server/platform/errors';
import { hashPassword } from '#server/platform/passwords';
import { openStorage } from '#server/platform/services';
import { ownersPassword } from './owners-password';

export interface AccountOptions {
  name: string;
  email: string;
  firstName?: string;
  lastName?: string;
}

export async function createAccountCommand({ name, email, firstName, lastName = '' }: AccountOptions): Promise<void> {
  const config = readConfig(process.env);
  const given = {
    account_name: name,
    email,
    first_name: firstName ?? email.split('@')[0],
    last_name: lastName,
    password: await ownersPassword(),
  };
  const { data, error } = newAccount.safeParse(given);
  if (error) throw new StartError(error.issues.map(({ message }) => `${message}.`).join('\n'));

  const { password, ...account } = data;
  const { db } = await openStorage(config);
  try {
    const passwordHash = await hashPassword(password);
    await db.transaction().execute((tx) => createAccount(tx, account, passwordHash));
    console.log(`Created the account ${account.account_name}. Its owner signs in as ${account.email}.`);
  } catch (cause) {
    throw cause instanceof Refusal ? new StartError(cause.message) : cause;
  } finally {
    await db.destroy();
  }
}

import { randomUUID } from 'node:crypto';
import type { CompanyInfo } from '#contract/account';
import type { NewAccount } from '#contract/auth';
import { insertUser } from '#server/features/users/insert-user';
import { provisoIn } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import type { UserRow } from './store';

/** Gives the new account's owner. */
export async function createAccount(
  tx: Tx,
  { account_name, ...owner }: Omit<NewAccount, 'password'>,
  passwordHash: string,
): Promise<UserRow> {
  const id = randomUUID();
  const company: CompanyInfo = {
    company_name: account_name,
    company_legal_name: '',
    company_other_names: '',
    company_address: '',
    company_email: '',
    company_phone_number: '',
    dpo_name: '',
    dpo_contact: '',
    representative_name: '',
    representative_contact: '',
  };
  await tx
    .insertInto('accounts')
    .values({ id, company_info: toJson(company), sso_only: 0, created_at: now() })
    .execute();
  return insertUser(tx, provisoIn(id), {
    ...owner,
    type: 'owner',
    password_hash: passwordHash,
    must_change_password: 0,
  });
}

import type { CompanyInfo } from '#contract/account';
import type { Actor } from '#server/platform/actor';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { assertNoneChanged } from '#server/platform/errors';
import { recordFieldChanges } from '#server/platform/history';
import { getCompanyInfo } from './store';

export async function updateCompanyInfo(
  tx: Tx,
  actor: Actor,
  changes: Partial<CompanyInfo>,
  seen: Partial<CompanyInfo> = {},
): Promise<CompanyInfo> {
  const before = await getCompanyInfo(tx, actor.accountId);
  assertNoneChanged(changes, seen, before);
  const company = { ...before, ...changes };
  await tx
    .updateTable('accounts')
    .set({ company_info: toJson(company) })
    .where('id', '=', actor.accountId)
    .execute();
  await recordFieldChanges(tx, actor, { subject: 'account', subjectId: actor.accountId, before, after: changes });
  return company;
}

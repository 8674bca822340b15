import type { BillingInfo } from '#contract/account';
import type { Actor } from '#server/platform/actor';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import { assertNoneChanged } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';

const EMPTY: BillingInfo = {
  billing_name: '',
  billing_contact: '',
  billing_email: '',
  billing_address: '',
  vat_number: '',
  purchase_order: '',
};

export async function getBilling(db: Db, accountId: string): Promise<BillingInfo> {
  const row = await db.selectFrom('billing').select('details').where('account_id', '=', accountId).executeTakeFirst();
  return row ? fromJson(row.details) : EMPTY;
}

export async function updateBilling(
  tx: Tx,
  actor: Actor,
  changes: Partial<BillingInfo>,
  seen?: Partial<BillingInfo>,
): Promise<BillingInfo> {
  const before = await getBilling(tx, actor.accountId);
  assertNoneChanged(changes, seen, before);
  const billing = { ...before, ...changes };
  const details = toJson(billing);
  await tx
    .insertInto('billing')
    .values({ account_id: actor.accountId, details })
    .onConflict((conflict) => conflict.column('account_id').doUpdateSet({ details }))
    .execute();
  // Administrators read the history, and billing is for owners: so it names the fields, and not their values.
  for (const field of Object.keys(changes) as (keyof BillingInfo)[]) {
    if (billing[field] === before[field]) continue;
    await recordChange(tx, actor, { subject: 'account', subjectId: actor.accountId, action: 'billing_changed', field });
  }
  return billing;
}

import type { OrderChange, SettingChange } from '#contract/flag-settings';
import type { Actor } from '#server/platform/actor';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { evaluateFlags } from './evaluate-flags';
import { getStoredSettings, type SettingName } from './settings-store';

interface Choice {
  use_default: boolean;
  custom: object;
}

async function save(tx: Tx, actor: Actor, name: SettingName, before: Choice, after: Choice): Promise<void> {
  const values = { use_default: Number(after.use_default), custom: toJson<unknown>(after.custom) };
  await tx
    .insertInto('flag_settings')
    .values({ account_id: actor.accountId, name, ...values })
    .onConflict((conflict) => conflict.columns(['account_id', 'name']).doUpdateSet(values))
    .execute();
  await recordChange(tx, actor, {
    subject: 'account',
    subjectId: actor.accountId,
    action: 'updated',
    field: `flag_settings.${name}`,
    before: { use_default: before.use_default, custom: before.custom },
    after,
  });
  await evaluateFlags(tx, actor.accountId);
}

export async function changeFlagSetting(tx: Tx, actor: Actor, change: SettingChange): Promise<void> {
  const name = change.flag_to_update === 'flags_dpa_info' ? 'info' : 'clauses';
  const stored = (await getStoredSettings(tx, actor.accountId))[name];
  const become = (use_default: boolean, custom: object): Promise<void> =>
    save(tx, actor, name, stored, { use_default, custom });

  if (change.item_to_update === 'use_default') return become(change.update_data, stored.custom);
  if (change.item_to_update === 'reset') return become(true, stored.default);
  const rules: Record<string, unknown> = stored.custom;
  assertUnchanged('update_data', change.previous_data, rules[change.item_to_update]);
  return become(false, { ...rules, [change.item_to_update]: change.update_data });
}

export async function changeClauseOrder(
  tx: Tx,
  actor: Actor,
  { previous_data, ...change }: OrderChange,
): Promise<void> {
  if (Object.keys(change).length !== 1)
    throw new Refusal(400, 'Give one of use_default_sort_order, clause_update_data and reset_dpa_clauses_sort_order.');
  const { order } = await getStoredSettings(tx, actor.accountId);
  assertUnchanged('clause_update_data', previous_data, order.custom);
  const after = change.reset_dpa_clauses_sort_order
    ? { use_default: true, custom: order.default }
    : { use_default: change.use_default_sort_order ?? false, custom: change.clause_update_data ?? order.custom };
  await save(tx, actor, 'order', order, after);
}

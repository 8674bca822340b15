import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { DEFAULT_SETTINGS, type FlagSettings } from './default-settings';

export type SettingName = keyof FlagSettings;

interface Switchable<Values> {
  use_default: boolean;
  default: Values;
  custom: Values;
}

type StoredSettings = { [Name in SettingName]: Switchable<FlagSettings[Name]> };

export async function getStoredSettings(db: Db, accountId: string): Promise<StoredSettings> {
  const rows = await db.selectFrom('flag_settings').selectAll().where('account_id', '=', accountId).execute();

  function read<Name extends SettingName>(name: Name): Switchable<FlagSettings[Name]> {
    const row = rows.find((stored) => stored.name === name);
    const defaults = DEFAULT_SETTINGS[name];
    const stored = row ? (fromJson(row.custom) as FlagSettings[Name]) : defaults;
    // A rule that is newer than the account's custom settings starts from its default.
    const custom = Array.isArray(stored) ? stored : Object.assign({}, defaults, stored);
    return { use_default: row?.use_default !== 0, default: defaults, custom };
  }
  return { order: read('order'), clauses: read('clauses'), info: read('info') };
}

const inForce = <Values>(stored: Switchable<Values>): Values => (stored.use_default ? stored.default : stored.custom);

export async function getFlagSettings(db: Db, accountId: string): Promise<FlagSettings> {
  const { order, clauses, info } = await getStoredSettings(db, accountId);
  return { order: inForce(order), clauses: inForce(clauses), info: inForce(info) };
}

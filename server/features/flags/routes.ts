import type { flagSettingCalls } from '#contract/flag-settings';
import type { flagCalls } from '#contract/flags';
import { getEntity } from '#server/features/entities/store';
import type { Db } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { found } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { changeClauseOrder, changeFlagSetting } from './change-settings';
import { clearFlag, reopenFlag } from './clear-flag';
import { evaluateFlags } from './evaluate-flags';
import { missingClauses } from './rules/clause-flags';
import { getFlagSettings, getStoredSettings } from './settings-store';
import { listFlagRows, listFlags, readFacts, type FlagRow } from './store';

async function getFlag(db: Db, accountId: string, ids: { entity_id: string; flag_id: string }): Promise<FlagRow> {
  const flags = await listFlagRows(db, accountId, [ids.entity_id]);
  return found(
    flags.find(({ id, level }) => id === ids.flag_id && level),
    'flag',
  );
}

export const flagRoutes: Handlers<typeof flagCalls & typeof flagSettingCalls> = {
  async '/api/entity/get_flags'({ db, actor: { accountId } }, { entity_id }) {
    const { id } = await getEntity(db, accountId, entity_id);
    const facts = (await readFacts(db, accountId, [id])).get(id);
    const { order } = await getFlagSettings(db, accountId);
    return {
      entity_flags: await listFlags(db, accountId, id),
      missing_clauses: facts ? missingClauses(facts, order) : [],
    };
  },

  async '/api/flags/clear'({ db, actor }, input) {
    await write(db, actor.accountId, async (tx) =>
      clearFlag(tx, actor, await getFlag(tx, actor.accountId, input), input),
    );
    return { status: 'success' };
  },

  async '/api/flags/reopen'({ db, actor }, ids) {
    await write(db, actor.accountId, async (tx) => reopenFlag(tx, actor, await getFlag(tx, actor.accountId, ids)));
    return { status: 'updated' };
  },

  async '/api/flags/list_update'({ db, actor }) {
    await write(db, actor.accountId, (tx) => evaluateFlags(tx, actor.accountId));
    return { status: 'updated' };
  },

  '/api/flags/get_custom_settings': ({ db, actor }) => getStoredSettings(db, actor.accountId),

  async '/api/flags/edit_custom_settings'({ db, actor }, change) {
    await write(db, actor.accountId, (tx) => changeFlagSetting(tx, actor, change));
    return { status: 'updated' };
  },

  async '/api/user/update_dpa_sort_order'({ db, actor }, change) {
    await write(db, actor.accountId, (tx) => changeClauseOrder(tx, actor, change));
    return { status: 'updated' };
  },
};

import type { accountCalls } from '#contract/account';
import { getFlagSettings } from '#server/features/flags/settings-store';
import { fromJson } from '#server/platform/database/json';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { getBilling, updateBilling } from './billing';
import { getAccount, getCompanyInfo, getUser, toAccountUser } from './store';
import { updateCompanyInfo } from './update-company-info';
import { updateOwnProfile } from './update-user';

export const accountRoutes: Handlers<typeof accountCalls> = {
  async '/api/user/get_settings'({ db, actor }) {
    const user = await getUser(db, actor.accountId, actor.userId);
    return {
      cache_data: Boolean(user.cache_data),
      sso_only: Boolean((await getAccount(db, actor.accountId)).sso_only),
      dpa_clauses_sort_order: (await getFlagSettings(db, actor.accountId)).order,
      settings: fromJson(user.settings),
    };
  },

  async '/api/user/get_user_info'({ db, actor }) {
    return { user_info: toAccountUser(await getUser(db, actor.accountId, actor.userId)) };
  },

  async '/api/user/update_user_info'({ db, actor }, { update_data }) {
    const user = await write(db, actor.accountId, (tx) => updateOwnProfile(tx, actor, update_data));
    return { status: 'updated', user_info: toAccountUser(user) };
  },

  async '/api/account/company_info_get'({ db, actor }) {
    return { company_info: await getCompanyInfo(db, actor.accountId) };
  },

  async '/api/account/company_info_update'({ db, actor }, { update_data, previous_data }) {
    const company_info = await write(db, actor.accountId, (tx) =>
      updateCompanyInfo(tx, actor, update_data, previous_data),
    );
    return { status: 'updated', company_info };
  },

  async '/api/account/billing_get'({ db, actor }) {
    return { billing_info: await getBilling(db, actor.accountId) };
  },

  async '/api/account/billing_update'({ db, actor }, { update_data, previous_data }) {
    const billing_info = await write(db, actor.accountId, (tx) => updateBilling(tx, actor, update_data, previous_data));
    return { status: 'updated', billing_info };
  },
};

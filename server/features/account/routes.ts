import type { accountCalls } from '#contract/account';
import { getFlagSettings } from '#server/features/flags/settings-store';
import { fromJson } from '#server/platform/database/json';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { addUser } from './add-user';
import { getAccount, getCompanyInfo, getUser, listUsers, toAccountUser } from './store';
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

  async '/api/users/get_all_users'({ db, actor }) {
    const users = await listUsers(db, actor.accountId);
    return {
      list_of_users: users.map(toAccountUser),
      sso_only: Boolean((await getAccount(db, actor.accountId)).sso_only),
    };
  },

  async '/api/users/new_user'(context, input) {
    const { user, generatedPassword } = await addUser(context, input);
    return {
      status: 'success',
      new_user_info: toAccountUser(user),
      new_password: generatedPassword,
      email_sent: false,
    };
  },
};

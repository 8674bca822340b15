import type { userCalls } from '#contract/users';
import { findUserByEmail, getAccount, getCompanyInfo, toAccountUser } from '#server/features/account/store';
import type { Handlers } from '#server/platform/http/handlers';
import { addUser } from './add-user';
import { manageUsers } from './authority';
import { editUser } from './edit-user';
import { forgotPassword } from './links/forgot-password';
import { readLink, setPassword } from './links/set-password';
import { removeUser } from './remove-user';
import { resetPassword } from './reset-password';
import { listWithWaits } from './store';
import { transferOwnership } from './transfer-ownership';

export const userRoutes: Handlers<typeof userCalls> = {
  '/api/users/new_user': addUser,

  async '/api/users/get_all_users'({ db, actor }) {
    return {
      list_of_users: await listWithWaits(db, actor.accountId),
      sso_only: Boolean((await getAccount(db, actor.accountId)).sso_only),
    };
  },

  async '/api/users/check_existing_user_email'({ db }, { user_email_to_check }) {
    return { email_check: (await findUserByEmail(db, user_email_to_check)) !== undefined };
  },

  async '/api/users/update_user'(context, edit) {
    return { status: 'updated', user_info: toAccountUser(await editUser(context, edit)) };
  },

  async '/api/users/reset_user_password'(context, { user_id_to_reset, ...wayIn }) {
    return { status: 'success', ...(await resetPassword(context, user_id_to_reset, wayIn)) };
  },

  async '/api/users/delete_user'(context, { user_id_to_delete, hand_over_to }) {
    await manageUsers(context, (tx) => removeUser(tx, context.actor, user_id_to_delete, hand_over_to));
    return { status: 'deleted' };
  },

  async '/api/users/transfer_ownership'(context, { new_owner_id, new_owner_email }) {
    await manageUsers(context, (tx) => transferOwnership(tx, context.actor, new_owner_id, new_owner_email));
    return { status: 'updated' };
  },

  async '/auth/forgot_password'(context, { email }) {
    forgotPassword(context, email);
    return { status: 'success' };
  },

  async '/auth/check_password_link'({ db }, { token }) {
    const { purpose, user } = await readLink(db, token);
    return { purpose, email: user.email, account_name: (await getCompanyInfo(db, user.account_id)).company_name };
  },

  async '/auth/set_password'(context, { token, new_password }) {
    await setPassword(context, token, new_password);
    return { status: 'updated' };
  },
};

import type { Output } from '#contract/calls';
import type { NewUser } from '#contract/users';
import { getAccount, toAccountUser } from '#server/features/account/store';
import type { Context } from '#server/platform/http/handlers';
import { assertMayManage, manageUsers } from './authority';
import { insertUser } from './insert-user';
import { createLink } from './links/store';
import { deliverWayIn, planWayIn } from './way-in';

export async function addUser(context: Context, input: NewUser): Promise<Output<'/api/users/new_user'>> {
  const { db, actor } = context;
  assertMayManage(actor, input.new_user_type);
  // In an SSO-only account the provider is the way in, so there is neither a password nor a link to pass on.
  const { sso_only } = await getAccount(db, actor.accountId);
  const plan = await (sso_only ? planWayIn({ way_in: 'link' }) : planWayIn(input, input.new_password));

  const { user, link } = await manageUsers(context, async (tx) => {
    const added = await insertUser(tx, actor, {
      email: input.new_user_email,
      first_name: input.new_user_first_name,
      last_name: input.new_user_last_name,
      type: input.new_user_type,
      ...plan.stored,
    });
    const isInvited = plan.needsLink && !sso_only;
    return { user: added, link: isInvited ? await createLink(tx, added, 'invitation', actor.userId) : undefined };
  });
  const access = await deliverWayIn(context, user, { ...plan, link, sendEmail: input.send_email === true });
  return { status: 'success', new_user_info: toAccountUser(user), ...access };
}

import type { Access, WayIn } from '#contract/users';
import { getUser } from '#server/features/account/store';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { mayUsePassword, replacePassword } from './access';
import { assertMayManage, manageUsers } from './authority';
import { createLink, linksFor } from './links/store';
import { asSubject } from './store';
import { deliverWayIn, planWayIn } from './way-in';

/** For a user who never accepted their invitation, this invites them again. */
export async function resetPassword(context: Context, userId: string, wayIn: WayIn): Promise<Access> {
  const { actor } = context;
  const { stored, generated, needsLink } = await planWayIn(wayIn);

  const reset = await manageUsers(context, async (tx) => {
    const user = await getUser(tx, actor.accountId, userId);
    assertMayManage(actor, user.type);
    if (user.id === actor.userId) throw new Refusal(400, 'Change your own password under My account, Password.');
    if (!(await mayUsePassword(tx, user))) throw new Refusal(409, 'This account is SSO-only, so it uses no passwords.');

    const isInvited = (await linksFor(tx, user.id)).some(({ purpose }) => purpose === 'invitation');
    await replacePassword(tx, actor, user, stored);
    await recordChange(tx, actor, { ...asSubject(user), action: isInvited ? 'invited_again' : 'password_reset' });
    const purpose = isInvited ? 'invitation' : 'reset';
    return { user, link: needsLink ? await createLink(tx, user, purpose, actor.userId) : undefined };
  });
  const sendEmail = needsLink && wayIn.send_email === true;
  return deliverWayIn(context, reset.user, { generated, link: reset.link, sendEmail });
}

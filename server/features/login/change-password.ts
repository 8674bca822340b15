import { getUser } from '#server/features/account/store';
import { setOwnPassword } from '#server/features/account/update-user';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { hashPassword } from '#server/platform/passwords';
import { checkPassword } from './check-password';
import { assertStillSignedIn, endOtherSessions } from './sessions';

export async function changePassword(
  context: Context,
  input: { current_password: string; new_password: string },
): Promise<void> {
  const { db, actor } = context;
  const { email } = await getUser(db, actor.accountId, actor.userId);
  if (!(await checkPassword(context, email, input.current_password))) {
    throw new Refusal(400, 'This is not your current password.', { field: 'current_password' });
  }
  if (input.new_password === input.current_password) {
    throw new Refusal(400, 'Choose a password that differs from the current one.', { field: 'new_password' });
  }
  const passwordHash = await hashPassword(input.new_password);
  await write(db, actor.accountId, async (tx) => {
    await assertStillSignedIn(tx, actor);
    await setOwnPassword(tx, actor, passwordHash);
    await endOtherSessions(tx, actor);
  });
}

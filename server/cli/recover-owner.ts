import { newPassword } from '#contract/fields';
import { recoverOwner } from '#server/features/users/recover-owner';
import { readConfig } from '#server/platform/config';
import { Refusal, StartError } from '#server/platform/errors';
import { openStorage } from '#server/platform/services';
import { ownersPassword } from './owners-password';

export async function recoverOwnerCommand({ email }: { email: string }): Promise<void> {
  const config = readConfig(process.env);
  const { data: password, error } = newPassword.safeParse(await ownersPassword());
  if (error) throw new StartError(error.issues.map(({ message }) => `${message}.`).join('\n'));

  const { db } = await openStorage(config);
  try {
    const alsoDone = await recoverOwner(db, email.trim(), password);
    console.log([`${email} can now log in with the new password.`, ...alsoDone].join('\n'));
  } catch (cause) {
    throw cause instanceof Refusal ? new StartError(cause.message) : cause;
  } finally {
    await db.destroy();
  }
}

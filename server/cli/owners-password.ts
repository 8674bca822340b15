import promptForPassword from '@inquirer/password';
import { StartError } from '#server/platform/errors';

export async function ownersPassword(): Promise<string> {
  if (process.env.PROVISO_PASSWORD) return process.env.PROVISO_PASSWORD;
  if (!process.stdin.isTTY)
    throw new StartError('Set PROVISO_PASSWORD, or run this in a terminal to be asked for one.');
  return promptForPassword({ message: 'The owner’s password:', mask: true });
}

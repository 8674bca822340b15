import { hash, verify } from '@node-rs/argon2';
import { isCommonPassword } from './common-passwords';
import { Refusal } from './errors';
import { newToken } from './tokens';

let decoy: Promise<string> | undefined;

/** Argon2id, the library's default, at the cost that OWASP recommends. Every new password comes through here. */
export async function hashPassword(password: string, field = 'new_password'): Promise<string> {
  if (await isCommonPassword(password)) {
    throw new Refusal(400, 'This password is too easy to guess. Try three or four unrelated words.', { field });
  }
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Without a stored hash it checks a decoy, so that the time taken does not tell which addresses exist. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  decoy ??= hashPassword(newToken());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}

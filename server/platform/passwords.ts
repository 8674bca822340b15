import { hash, verify } from '@node-rs/argon2';
import { newToken } from './tokens';

let decoy: Promise<string> | undefined;

/** Argon2id, the library's default, at the cost that OWASP recommends. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Without a stored hash it checks a decoy, so that the time taken does not tell which addresses exist. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  decoy ??= hashPassword(newToken());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}

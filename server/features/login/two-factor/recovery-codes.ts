import { Secret } from 'otpauth';
import type { Db, Tx } from '#server/platform/database/schema';
import { hashToken } from '#server/platform/tokens';

const COUNT = 10;
/** 120 bits: too many to guess, or to find from a fast hash. */
const BYTES = 15;

/** Base32 has no 0, 1 or 8, so one copied from paper is the letter that it looks like. */
const hashOf = (code: string): string =>
  hashToken(code.toUpperCase().replace(/[\s-]/g, '').replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B'));

export async function replaceRecoveryCodes(tx: Tx, user_id: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () => new Secret({ size: BYTES }).base32.replace(/.{4}(?!$)/g, '$&-'));
  await tx.deleteFrom('recovery_codes').where('user_id', '=', user_id).execute();
  await tx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id, code_hash: hashOf(code) })))
    .execute();
  return codes;
}

export async function spendRecoveryCode(tx: Tx, userId: string, code: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', hashOf(code))
    .executeTakeFirst();
  return numDeletedRows === 1n;
}

export async function countRecoveryCodes(db: Db, userId: string): Promise<number> {
  return (await db.selectFrom('recovery_codes').select('user_id').where('user_id', '=', userId).execute()).length;
}

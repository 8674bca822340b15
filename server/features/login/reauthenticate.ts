import type { Session } from '#contract/auth';
import { now, secondsFromNow } from '#server/platform/clock';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { recordSignIn } from '#server/platform/history';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashToken } from '#server/platform/tokens';
import { authorOf } from './record';
import { endSession, issueTokens, noteTokenSeen } from './sessions';
import { findTokenHolder, type TokenHolder } from './store';

/** Two tabs may refresh with one token at the same moment, and neither must be taken for a thief. */
const GRACE_SECONDS = 60;

function isSpent({ generation, session_generation, generation_at }: TokenHolder): boolean {
  const behind = session_generation - generation;
  return behind > 1 || (behind === 1 && generation_at < secondsFromNow(-GRACE_SECONDS));
}

/** A spent token that comes back has been copied, so it ends the whole session. */
export async function reauthenticate(
  { db, config, log, ip }: PublicContext,
  input: { user_id: string; refresh_token: string },
): Promise<Session> {
  const holder = await findTokenHolder(db, 'refresh_hash', hashToken(input.refresh_token));
  if (holder?.id !== input.user_id) throw new Refusal(401, 'Reauthentication failed');
  if (holder.refresh_expires_at <= now()) throw new Refusal(401, 'Refresh token has expired');
  if (isSpent(holder)) {
    log.warn({ userId: holder.id }, 'a spent refresh token was used, so its session was ended');
    await write(db, holder.account_id, async (tx) => {
      await endSession(tx, holder.session_id);
      await recordSignIn(tx, authorOf(holder, ip), {
        action: 'session_ended',
        reason: 'A spent refresh token was used',
      });
    });
    throw new Refusal(401, 'Reauthentication failed');
  }
  await noteTokenSeen(db, holder);
  const next = { ...holder, id: holder.session_id, generation: holder.generation + 1 };
  return db.transaction().execute((tx) => issueTokens(tx, config, holder, next));
}

import type { Session } from '#contract/auth';
import { now, secondsFromNow } from '#server/platform/clock';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashToken } from '#server/platform/tokens';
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
  { db, config, log }: PublicContext,
  input: { user_id: string; refresh_token: string },
): Promise<Session> {
  const holder = await findTokenHolder(db, 'refresh_hash', hashToken(input.refresh_token));
  if (holder?.id !== input.user_id) throw new Refusal(401, 'Reauthentication failed');
  if (holder.refresh_expires_at <= now()) throw new Refusal(401, 'Refresh token has expired');
  if (isSpent(holder)) {
    log.warn({ userId: holder.id }, 'a spent refresh token was used, so its session was ended');
    await endSession(db, holder.session_id);
    throw new Refusal(401, 'Reauthentication failed');
  }
  await noteTokenSeen(db, holder);
  return db.transaction().execute((tx) => issueTokens(tx, config, holder, holder.session_id, holder.generation + 1));
}

import { write } from '#server/platform/database/write';
import { recordSignIn } from '#server/platform/history';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashToken } from '#server/platform/tokens';
import { authorOf } from './record';
import { endSession } from './sessions';
import { findTokenHolder } from './store';

export async function logOut({ db, ip }: PublicContext, refreshToken: string): Promise<void> {
  const holder = await findTokenHolder(db, 'refresh_hash', hashToken(refreshToken));
  if (!holder) return;
  await write(db, holder.account_id, async (tx) => {
    await endSession(tx, holder.session_id);
    await recordSignIn(tx, authorOf(holder, ip), { action: 'signed_out' });
  });
}

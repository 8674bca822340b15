import type { authCalls } from '#contract/auth';
import { Refusal } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { hashToken } from '#server/platform/tokens';
import { changePassword } from './change-password';
import { checkPassword } from './check-password';
import { reauthenticate } from './reauthenticate';
import { endSession, startSession } from './sessions';
import { setUp } from './set-up';
import { findTokenHolder } from './store';

export const loginRoutes: Handlers<typeof authCalls> = {
  '/api/knock': async () => ({ status: 'ok' }),
  '/auth/knock': async () => ({ status: 'ok' }),
  '/auth/setup': setUp,
  '/auth/reauthenticate': reauthenticate,

  async '/auth/login'(context, { credentials }) {
    const user = await checkPassword(context, credentials.email, credentials.password);
    if (!user) throw new Refusal(401, 'The email address or the password is wrong.');
    return context.db.transaction().execute((tx) => startSession(tx, context, user));
  },

  async '/auth/logout'({ db }, { refresh_token }) {
    const holder = await findTokenHolder(db, 'refresh_hash', hashToken(refresh_token));
    if (holder) await endSession(db, holder.session_id);
    return { status: 'success' };
  },

  async '/auth/change_password'(context, input) {
    await changePassword(context, input);
    return { status: 'updated' };
  },
};

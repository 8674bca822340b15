import type { authCalls } from '#contract/auth';
import type { Handlers } from '#server/platform/http/handlers';
import { changePassword } from './change-password';
import { logIn } from './log-in';
import { logOut } from './log-out';
import { reauthenticate } from './reauthenticate';
import { setUp } from './set-up';

export const loginRoutes: Handlers<typeof authCalls> = {
  '/api/knock': async () => ({ status: 'ok' }),
  '/auth/knock': async () => ({ status: 'ok' }),
  '/auth/setup': setUp,
  '/auth/reauthenticate': reauthenticate,
  '/auth/login': (context, { credentials }) => logIn(context, credentials),

  async '/auth/logout'(context, { refresh_token }) {
    await logOut(context, refresh_token);
    return { status: 'success' };
  },

  async '/auth/change_password'(context, input) {
    await changePassword(context, input);
    return { status: 'updated' };
  },
};

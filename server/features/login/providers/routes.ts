import type { signInCalls } from '#contract/sign-in';
import type { Handlers } from '#server/platform/http/handlers';
import { acceptHandover, issueHandover } from '../cross-origin';
import { assertConfirmed } from '../security/confirm';
import { linkIdentity, unlinkIdentity } from './link-identity';
import { signInWith } from './sign-in-with';
import { startVisit } from './visit';

export const signInRoutes: Handlers<typeof signInCalls> = {
  '/auth/start_sign_in_with': (context, input) => startVisit(context, input),
  '/auth/sign_in_with': signInWith,
  '/auth/cross_origin_token': issueHandover,
  '/auth/cross_origin_login': acceptHandover,

  async '/auth/start_linking'(context, input) {
    await assertConfirmed(context.db, context.actor);
    return startVisit(context, input, context.actor.sessionId);
  },

  async '/auth/link_identity'(context, answer) {
    await linkIdentity(context, answer);
    return { status: 'success' };
  },

  async '/auth/unlink_identity'(context, { provider }) {
    await unlinkIdentity(context, provider);
    return { status: 'deleted' };
  },
};

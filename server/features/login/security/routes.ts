import type { securityCalls } from '#contract/security';
import type { Handlers } from '#server/platform/http/handlers';
import { listIdentities } from '../providers/identities';
import { countRecoveryCodes } from '../two-factor/recovery-codes';
import { findSecondFactor } from '../two-factor/store';
import { listColleagues, resetColleague } from './colleagues';
import { confirmPassword } from './confirm';
import { endOwnOtherSessions, endOwnSession, listOwnSessions } from './own-sessions';
import { getPolicy, updatePolicy } from './policy';

export const securityRoutes: Handlers<typeof securityCalls> = {
  async '/auth/get_security'({ db, actor }) {
    const since = (await findSecondFactor(db, actor.userId))?.confirmed_at;
    return {
      policy: await getPolicy(db, actor.accountId),
      two_factor: since ? { since, recovery_codes_left: await countRecoveryCodes(db, actor.userId) } : null,
      identities: await listIdentities(db, actor.userId),
    };
  },

  async '/auth/confirm_password'(context, { password }) {
    await confirmPassword(context, password);
    return { status: 'success' };
  },

  async '/auth/sessions/get_all'(context) {
    return { sessions: await listOwnSessions(context) };
  },

  async '/auth/sessions/end'(context, { session_id }) {
    await endOwnSession(context, session_id);
    return { status: 'deleted' };
  },

  async '/auth/sessions/end_others'(context) {
    await endOwnOtherSessions(context);
    return { status: 'deleted' };
  },

  async '/auth/colleagues/get_all'(context) {
    return { colleagues: await listColleagues(context) };
  },

  async '/auth/colleagues/reset'(context, input) {
    await resetColleague(context, input);
    return { status: 'updated' };
  },

  async '/auth/update_policy'(context, { update_data }) {
    await updatePolicy(context, update_data);
    return { status: 'updated' };
  },
};

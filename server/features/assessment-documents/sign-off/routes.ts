import type { signOffCalls } from '#contract/sign-off';
import { getAssessment } from '#server/features/assessments/store';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { approve, recordReview } from './approve';
import { emailApprover } from './email-approver';
import { getSignOff } from './get-sign-off';
import { nameApprover } from './name-approver';
import { recordAdvice, recordConsultation } from './record-steps';

export const signOffRoutes: Handlers<typeof signOffCalls> = {
  '/api/dpia/doc_get_sign_off': async ({ db, actor }, { dpia_id }) =>
    getSignOff(db, actor, await getAssessment(db, actor.accountId, dpia_id)),

  '/api/dpia/doc_name_approver': ({ db, actor }, { dpia_id, approver_id }) =>
    write(db, actor.accountId, async (tx) => {
      await nameApprover(tx, actor, await getAssessment(tx, actor.accountId, dpia_id), approver_id);
      return { status: 'updated' };
    }),

  async '/api/dpia/doc_email_approver'(context, { dpia_id }) {
    await emailApprover(context, dpia_id);
    return { status: 'sent' };
  },

  async '/api/dpia/doc_record_advice'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => recordAdvice(tx, actor, input));
    return { status: 'success' };
  },

  async '/api/dpia/doc_record_consultation'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => recordConsultation(tx, actor, input));
    return { status: 'success' };
  },

  async '/api/dpia/doc_approve'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => approve(tx, actor, input));
    return { status: 'success' };
  },

  async '/api/dpia/doc_record_review'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => recordReview(tx, actor, input));
    return { status: 'success' };
  },
};

import { isAtLeast } from '#contract/rules/permissions';
import { displayName, getUser } from '#server/features/account/store';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordEvent } from '../record-event';
import { setState } from '../store';

export async function nameApprover(
  tx: Tx,
  actor: Actor,
  assessment: AssessmentRow,
  userId: string | null,
): Promise<void> {
  const user = userId === null ? null : await getUser(tx, actor.accountId, userId);
  if (user && !isAtLeast(user.type, 'user')) throw new Refusal(400, 'A read-only user cannot approve.');
  // Otherwise every user could approve everything.
  if (userId === actor.userId && !isAtLeast(actor.type, 'admin')) {
    throw new Refusal(403, 'You cannot name yourself as the approver. Ask a colleague to name you.');
  }
  await setState(tx, assessment, { approver_id: userId });
  await recordEvent(tx, actor, assessment, 'approver_named', { after: user ? displayName(user) : 'Any administrator' });
}

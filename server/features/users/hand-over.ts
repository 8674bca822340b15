import { isAtLeast } from '#contract/rules/permissions';
import { getUser, listUsers, type UserRow } from '#server/features/account/store';
import { handOverItems } from '#server/features/action-items/change-items';
import { nameApprover } from '#server/features/assessment-documents/sign-off/name-approver';
import { getAssessment } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';

/** Unless one is named: the caller, or the longest-standing other owner when the caller is the one who leaves off. */
export async function findSuccessor(tx: Tx, actor: Actor, user: UserRow, namedId?: string): Promise<UserRow> {
  if (namedId === undefined && user.id === actor.userId) {
    const users = await listUsers(tx, actor.accountId);
    return found(
      users.find(({ id, type }) => type === 'owner' && id !== user.id),
      'user',
    );
  }
  const successor = await getUser(tx, actor.accountId, namedId ?? actor.userId);
  if (successor.id !== user.id && isAtLeast(successor.type, 'user')) return successor;
  throw new Refusal(400, 'Hand the work over to another user, who is not read-only.', { field: 'hand_over_to' });
}

/** Moves whatever waits on a user. What they did in the past keeps their name. */
export async function handOver(tx: Tx, actor: Actor, from: UserRow, to: UserRow): Promise<void> {
  await handOverItems(tx, actor, from.id, to.id);
  const toApprove = await tx
    .selectFrom('assessment_documents')
    .select('assessment_id')
    .where('account_id', '=', actor.accountId)
    .where('approver_id', '=', from.id)
    .execute();
  for (const { assessment_id } of toApprove) {
    await nameApprover(tx, actor, await getAssessment(tx, actor.accountId, assessment_id), to.id);
  }
}

import type { Flow } from '#contract/rules/flow/flow';
import { isAtLeast } from '#contract/rules/permissions';
import type { Obstacle } from '#contract/rules/sign-off';
import type { SignOff } from '#contract/sign-off';
import { displayName, listUsers } from '#server/features/account/store';
import { getFlow, type AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { basisOf } from '../basis';
import { getState, getVersion, type VersionRow } from '../store';
import { getStanding } from './store';

/** A risk counts if the document or the answers call it high, so that neither can be used to get round the other. */
export function highRisksOf(assessment: AssessmentRow, version: VersionRow, flow: Flow): string[] {
  return [...new Set([...fromJson(version.basis).highRisks, ...basisOf(assessment, flow).highRisks])];
}

export async function getSignOff(db: Db, actor: Actor, assessment: AssessmentRow): Promise<SignOff> {
  const version = await getVersion(db, assessment);
  const { isApproved, ...standing } = await getStanding(db, version);
  const consulted = standing.consultations.flatMap(({ highRisks }) => highRisks);
  const flow = await getFlow(db, assessment);
  const highRisks = highRisksOf(assessment, version, flow);
  const obstacles: Obstacle[] = [];
  if (!standing.advice) obstacles.push('no_advice');
  if (highRisks.some((risk) => !consulted.includes(risk))) obstacles.push('no_consultation');

  const { approver_id } = await getState(db, assessment);
  const people = (await listUsers(db, actor.accountId))
    .filter(({ type }) => isAtLeast(type, 'user'))
    .map((user) => ({ user_id: user.id, name: displayName(user) }));
  const approver = people.find(({ user_id }) => user_id === approver_id) ?? null;
  return {
    ...standing,
    is_approved: isApproved,
    obstacles: isApproved ? [] : obstacles,
    planned_review: flow.questions.find(({ key }) => key === 'review_date')?.value?.text ?? assessment.review_date,
    approver,
    possible_approvers: people,
    may_approve: isAtLeast(actor.type, 'admin') || approver?.user_id === actor.userId,
  };
}

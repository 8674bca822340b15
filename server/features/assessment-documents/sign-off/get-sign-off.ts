import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { holds } from '#contract/rules/flow/values';
import { isAtLeast } from '#contract/rules/permissions';
import type { Obstacle } from '#contract/rules/sign-off';
import type { SignOff } from '#contract/sign-off';
import { displayName, getCompanyInfo, listUsers } from '#server/features/account/store';
import { getFlow, type AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { basisOf } from '../basis';
import { getState, getVersion, type VersionRow } from '../store';
import { getStanding, type Standing } from './store';

/** A risk counts if the document or the answers call it high, so that neither can be used to get round the other. */
export function highRisksOf(assessment: AssessmentRow, version: VersionRow, flow: Flow): string[] {
  return [...new Set([...fromJson(version.basis).highRisks, ...basisOf(assessment, flow).highRisks])];
}

/** A consultation covers only the risks that were high when it was recorded. */
export const lacksConsultation = (highRisks: string[], consultations: Standing['consultations']): boolean =>
  highRisks.some((risk) => !consultations.some((consultation) => consultation.highRisks.includes(risk)));

const answerTo = ({ questions }: Flow, id: string): LiveQuestion['value'] | undefined =>
  questions.find(({ key }) => key === id)?.value;

/** Whether the DPO was for or against is left for a person to say. */
function answeredAdvice(flow: Flow, dpo_name: string): SignOff['answered_advice'] {
  if (holds(answerTo(flow, 'dpo_consulted'), 'no_dpo')) return { opinion: 'no_dpo' };
  return { dpo_name, text: answerTo(flow, 'dpo_advice')?.text ?? '' };
}

export async function getSignOff(db: Db, actor: Actor, assessment: AssessmentRow): Promise<SignOff> {
  const version = await getVersion(db, assessment);
  const { isApproved, advice, consultations, approval, reviews } = await getStanding(db, version);
  const flow = await getFlow(db, assessment);
  const obstacles: Obstacle[] = [];
  if (advice.length === 0) obstacles.push('no_advice');
  if (lacksConsultation(highRisksOf(assessment, version, flow), consultations)) obstacles.push('no_consultation');

  const { approver_id } = await getState(db, assessment);
  const people = (await listUsers(db, actor.accountId))
    .filter(({ type }) => isAtLeast(type, 'user'))
    .map((user) => ({ user_id: user.id, name: displayName(user) }));
  const approver = people.find(({ user_id }) => user_id === approver_id) ?? null;
  return {
    advice: advice[0] ?? null,
    earlier_advice: advice.slice(1),
    answered_advice: answeredAdvice(flow, (await getCompanyInfo(db, actor.accountId)).dpo_name),
    consultations,
    approval,
    reviews,
    is_approved: isApproved,
    obstacles: isApproved ? [] : obstacles,
    planned_review: answerTo(flow, 'review_date')?.text ?? assessment.review_date,
    approver,
    possible_approvers: people,
    may_approve: isAtLeast(actor.type, 'admin') || approver?.user_id === actor.userId,
  };
}

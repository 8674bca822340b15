import { OBSTACLES } from '#contract/rules/sign-off';
import type { Approval, Review } from '#contract/sign-off';
import { updateAssessment } from '#server/features/assessments/save-assessment';
import { getFlow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { isOutOfDate } from '../basis';
import { recordEvent } from '../record-event';
import { keepAs } from '../versions';
import { getDraft, getReadVersion, type OfVersion } from './get-read-version';
import { getSignOff } from './get-sign-off';
import { addEntry, getParticulars } from './store';

function assertAhead(reviewDate: string): void {
  if (reviewDate <= now()) throw new Refusal(400, 'Choose a review date in the future.', { field: 'review_date' });
}

export async function approve(tx: Tx, actor: Actor, input: OfVersion & { approval: Approval }): Promise<void> {
  const [assessment, version] = await getDraft(tx, actor, input);
  const { review_date, reasons } = input.approval;
  const { may_approve, obstacles, advice, planned_review: plannedReview } = await getSignOff(tx, actor, assessment);
  if (!may_approve) throw new Refusal(403, 'Only the named approver or an administrator can approve this document.');
  if (obstacles[0]) throw new Refusal(409, OBSTACLES[obstacles[0]], { code: obstacles[0] });
  assertAhead(review_date);
  if (!reasons && advice?.opinion === 'do_not_proceed') {
    throw new Refusal(400, 'Give your reasons for departing from the advice.', { field: 'reasons' });
  }
  const wasOutOfDate = isOutOfDate(version, await getFlow(tx, assessment));
  if (!reasons && wasOutOfDate) {
    const message = 'Answers have changed since this text was generated. Regenerate it, or say why it still holds.';
    throw new Refusal(400, message, { field: 'reasons' });
  }

  const particulars = await getParticulars(tx, assessment);
  await addEntry(tx, actor, version, { kind: 'approval', particulars, wasOutOfDate, plannedReview, ...input.approval });
  await keepAs(tx, version, 'approved');
  await updateAssessment(tx, actor, assessment, { assessment_scheduled_action: review_date });
  await recordEvent(tx, actor, assessment, 'document_approved', {
    after: `Version ${version.number}`,
    reason: reasons || undefined,
  });
}

/** Article 35(11) asks for a review, and one that changes nothing must leave a record too. */
export async function recordReview(tx: Tx, actor: Actor, input: OfVersion & { review: Review }): Promise<void> {
  const [assessment, version] = await getReadVersion(tx, actor, input);
  const { review_date, findings } = input.review;
  const { is_approved, may_approve } = await getSignOff(tx, actor, assessment);
  if (!is_approved) throw new Refusal(409, 'Only an approved text can be reviewed. Approve this draft instead.');
  if (!may_approve) throw new Refusal(403, 'Only the named approver or an administrator can record a review.');
  assertAhead(review_date);

  const wasOutOfDate = isOutOfDate(version, await getFlow(tx, assessment));
  await addEntry(tx, actor, version, { kind: 'review', wasOutOfDate, ...input.review });
  await updateAssessment(tx, actor, assessment, { assessment_scheduled_action: review_date });
  await recordEvent(tx, actor, assessment, 'document_reviewed', {
    after: `Version ${version.number}`,
    reason: findings,
  });
}

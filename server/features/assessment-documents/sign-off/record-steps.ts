import { OBSTACLES, OPINION_LABELS } from '#contract/rules/sign-off';
import type { Advice, Approval, Consultation } from '#contract/sign-off';
import { updateAssessment } from '#server/features/assessments/save-assessment';
import { getAssessment, getFlow, type AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { isOutOfDate } from '../basis';
import { recordEvent } from '../record-event';
import { getVersion, type VersionRow } from '../store';
import { keepAs } from '../versions';
import { getSignOff, highRisksOf } from './get-sign-off';
import { addEntry, getParticulars, isEditedSince } from './store';

/** It is already tomorrow in some time zones. */
const LATEST_OFFSET_SECONDS = 14 * 3600;

interface OfVersion {
  dpia_id: string;
  doc_version_id: number;
}

/** Nobody signs for words that they have not seen. */
async function getDraft(tx: Tx, actor: Actor, read: OfVersion): Promise<[AssessmentRow, VersionRow]> {
  const assessment = await getAssessment(tx, actor.accountId, read.dpia_id);
  const version = await getVersion(tx, assessment);
  if (assessment.creating_document || (await isEditedSince(tx, version, read.doc_version_id))) {
    throw new Refusal(409, 'The document has changed since you read it. Read the new version first.', {
      code: 'conflict',
    });
  }
  if (version.type === 'approved') throw new Refusal(409, 'This version is approved already.');
  return [assessment, version];
}

export async function recordAdvice(tx: Tx, actor: Actor, input: OfVersion & { advice: Advice }): Promise<void> {
  const [assessment, version] = await getDraft(tx, actor, input);
  const { opinion, text } = input.advice;
  await addEntry(tx, actor, version, { kind: 'advice', ...input.advice });
  await keepAs(tx, version, 'advised');
  await recordEvent(tx, actor, assessment, 'advice_recorded', {
    after: OPINION_LABELS[opinion],
    reason: text || undefined,
  });
}

export async function recordConsultation(
  tx: Tx,
  actor: Actor,
  input: OfVersion & { consultation: Consultation },
): Promise<void> {
  const [assessment, version] = await getDraft(tx, actor, input);
  const { authority, consulted_on, outcome } = input.consultation;
  if (consulted_on > secondsFromNow(LATEST_OFFSET_SECONDS)) {
    throw new Refusal(400, 'Record a consultation only once it has taken place.', { field: 'consulted_on' });
  }
  const highRisks = highRisksOf(assessment, version, await getFlow(tx, assessment));
  await addEntry(tx, actor, version, { kind: 'consultation', highRisks, ...input.consultation });
  await recordEvent(tx, actor, assessment, 'consultation_recorded', { after: authority, reason: outcome });
}

export async function approve(tx: Tx, actor: Actor, input: OfVersion & { approval: Approval }): Promise<void> {
  const [assessment, version] = await getDraft(tx, actor, input);
  const { review_date, reasons } = input.approval;
  const { may_approve, obstacles, advice, planned_review: plannedReview } = await getSignOff(tx, actor, assessment);
  if (!may_approve) throw new Refusal(403, 'Only the named approver or an administrator can approve this document.');
  if (obstacles[0]) throw new Refusal(409, OBSTACLES[obstacles[0]], { code: obstacles[0] });
  if (review_date <= now()) throw new Refusal(400, 'Choose a review date in the future.', { field: 'review_date' });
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

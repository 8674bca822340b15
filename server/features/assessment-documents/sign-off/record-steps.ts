import { OPINION_LABELS } from '#contract/rules/sign-off';
import type { Advice, Consultation } from '#contract/sign-off';
import { getFlow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordEvent } from '../record-event';
import { keepAs } from '../versions';
import { getDraft, type OfVersion } from './get-read-version';
import { highRisksOf } from './get-sign-off';
import { addEntry } from './store';

/** It is already tomorrow in some time zones. */
const LATEST_OFFSET_SECONDS = 14 * 3600;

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

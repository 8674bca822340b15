import type { NotificationSummary } from '#contract/notifications';
import { CLOSED_STATES, countIn, type Stage } from '#contract/rules/notifications';

export const STEP_LABELS = { drafts: 'Message', recipients: 'Recipients', que: 'Queue', sent: 'Sent and answers' };
export type Step = keyof typeof STEP_LABELS;

export const TABS = {
  draft: { type: 'draft', group: 'drafts', label: 'Draft' },
  que: { type: 'queue', group: 'que', label: 'Queued' },
  sent: { type: 'sent', group: 'sent', label: 'Sent' },
} as const satisfies Record<Stage, { type: string; group: Step; label: string }>;

export const listAddress = (stage: Stage): string => `/notifications?type=${TABS[stage].type}&page=1`;
export const stepAddress = (step: Step, id: string): string => `/notifications/${step}/${id}`;

/** The steps that can be opened. Answers come in while the rest of a queue is still waiting. */
export function openSteps(stage: Stage, progress: NotificationSummary['progress']): Step[] {
  if (stage === 'draft') return ['drafts', 'recipients'];
  if (stage === 'sent') return ['sent'];
  return countIn(progress, CLOSED_STATES) > 0 ? ['que', 'sent'] : ['que'];
}

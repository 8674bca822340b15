import type { Stage } from '#contract/rules/notifications';

export const BREACH_LIST = '/insights/breach-notification';
export const REGISTER = '/insights/incidents';

export const incidentAddress = (id: string): string => `${REGISTER}/${id}`;

export function noticeAddress(stage: Stage, id: string): string {
  return `/notifications/${stage === 'draft' ? 'drafts' : stage}/${id}`;
}

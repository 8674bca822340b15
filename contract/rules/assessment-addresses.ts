import type { AssessmentType } from './assessment-types';

export const LIST = { to: '/assessment/list', label: 'Assessments' };

export const DOCUMENT_PANELS = ['outline', 'comments', 'sign-off'] as const;
export type DocumentPanel = (typeof DOCUMENT_PANELS)[number];

/** The form for a new assessment, filled in with whatever is known. `entity` is an id. */
export function createAddress(known: { type?: AssessmentType; name?: string; entity?: string | null } = {}): string {
  const query = Object.entries(known).flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []));
  return `/assessment/create/info${query.length > 0 ? `?${query.join('&')}` : ''}`;
}

export function builderAddress(assessmentId: string, tab?: 'questionnaire' | 'attachments' | 'doc'): string {
  return `/assessment/builder/${assessmentId}${tab ? `/${tab}` : ''}`;
}

/** With the key of one of its questions, it opens at that question. */
export function sectionAddress(assessmentId: string, sectionId: string, key?: string): string {
  return `${builderAddress(assessmentId, 'questionnaire')}/${sectionId}${key ? `?question=${encodeURIComponent(key)}` : ''}`;
}

export function panelAddress(assessmentId: string, panel: DocumentPanel): string {
  return `${builderAddress(assessmentId, 'doc')}?panel=${panel}`;
}

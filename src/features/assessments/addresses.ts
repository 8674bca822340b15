export const LIST = { to: '/assessment/list', label: 'Assessments' };
export const CREATE = '/assessment/create/info';

export function builderAddress(assessmentId: string, tab?: 'questionnaire' | 'attachments' | 'doc'): string {
  return `/assessment/builder/${assessmentId}${tab ? `/${tab}` : ''}`;
}

/** With the key of one of its questions, it opens at that question. */
export function sectionAddress(assessmentId: string, sectionId: string, key?: string): string {
  return `${builderAddress(assessmentId, 'questionnaire')}/${sectionId}${key ? `?question=${encodeURIComponent(key)}` : ''}`;
}

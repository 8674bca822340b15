import type { Question } from '#contract/questionnaire';

/**
 * Whom a question is about, which decides the documents that may answer it and when an earlier answer still holds.
 * `shared` is the activity, of which the vendor's DPA also has a description.
 */
export type Subject = 'vendor' | 'company' | 'activity' | 'shared';

const SUBJECTS: Partial<Record<string, Subject>> = {
  destinations: 'vendor',
  transfer_basis: 'vendor',
  transfer_tools: 'vendor',
  request_history: 'vendor',
  data_subjects: 'shared',
  data_categories: 'shared',
  own_role: 'activity',
  own_access: 'activity',
  regime: 'company',
  dpo_contact: 'company',
  transparency: 'company',
  retention: 'company',
  deletion_method: 'company',
  rights_handling: 'company',
  objections: 'company',
};

export function topicOf({ topic, questionId }: Question): string {
  return topic ?? questionId;
}

export function subjectOf(question: Question): Subject {
  const listed = SUBJECTS[topicOf(question)];
  if (listed) return listed;
  if (question.topic?.startsWith('vendor_')) return 'vendor';
  return question.topic?.startsWith('own_') ? 'company' : 'activity';
}

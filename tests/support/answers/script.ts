import type { Answers, AnswerValue, Item } from '#contract/questionnaire';

/** Answers by their key, in any order. Every organisation and fact in the scripts of this folder is invented. */
export type Script = Record<string, AnswerValue>;

export function items(labels: Record<string, string>): Item[] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }));
}

/** Entries of a library, each with its own id as the item's. */
export function picked(library: { id: string; label: string }[], ...ids: string[]): Item[] {
  return ids.map((id) => ({ id, pick: id, label: library.find((entry) => entry.id === id).label }));
}

/** The answers of one round of a loop. Keys that are already in a loop go one level deeper. */
export function about(itemId: string, script: Script): Script {
  const keyOf = (key: string) => (key.includes(':') ? key.replace(':', `:${itemId}/`) : `${key}:${itemId}`);
  return Object.fromEntries(Object.entries(script).map(([key, answer]) => [keyOf(key), answer]));
}

export function stored(answer: AnswerValue | null, other_text = ''): Answers[string] {
  const given = { answered_by: 'Test User', last_updated: '2027-01-15T10:00:00.000Z', revision: 1 };
  return { answer, other_text, answer_id: null, ai_suggested_answers: [], ...given };
}

export function answersOf(script: Script): Answers {
  return Object.fromEntries(Object.entries(script).map(([key, answer]) => [key, stored(answer)]));
}

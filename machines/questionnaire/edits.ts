import type { Answer, Answers, Question, Reply, Suggestion } from '#contract/questionnaire';

/** An answer that the server has yet to accept. */
export interface Edit {
  key: string;
  objectKey: string;
  question: Question;
  /** The question's words, kept because a colleague's answer may take the question away. */
  text: string;
  reply: Reply;
  suggestion?: Suggestion;
  /** The revision that it replaces. */
  base: number;
  /** Once sent it never changes: the server may have it even though no reply came, and must be sent the same again. */
  isSent: boolean;
}

/** Joins only the last edit, because order matters: an earlier answer may be what unlocks a later one. */
export function addEdit(queue: Edit[], edit: Edit): Edit[] {
  const last = queue.at(-1);
  const base = queue.find(({ key }) => key === edit.key)?.base ?? edit.base;
  if (last?.key !== edit.key || last.isSent) return [...queue, { ...edit, base }];
  return [...queue.slice(0, -1), { ...edit, base, suggestion: edit.suggestion ?? last.suggestion }];
}

export function rebase(queue: Edit[], key: string, base: number): Edit[] {
  return queue.map((edit) => (edit.key === key ? { ...edit, base } : edit));
}

/** The user's last word on the question at the head of the queue. */
export function disputedEdit(queue: Edit[]): Edit | undefined {
  return queue.findLast(({ key }) => key === queue[0]?.key);
}

export function withoutDisputed(queue: Edit[]): Edit[] {
  return queue.filter(({ key }) => key !== queue[0]?.key);
}

/** Replies may come out of order, and an older one must not undo a newer. */
export function mergeAnswers(held: Answers, arrived: Answers): Answers {
  const isNewer = ([key, { revision }]: [string, Answer]): boolean => revision > (held[key]?.revision ?? 0);
  return { ...held, ...Object.fromEntries(Object.entries(arrived).filter(isNewer)) };
}

/** What the screen shows: the server's answers, under the user's own. */
export function shownAnswers(saved: Answers, queue: Edit[]): Answers<Reply> {
  return { ...saved, ...Object.fromEntries(queue.map(({ key, reply }) => [key, reply])) };
}

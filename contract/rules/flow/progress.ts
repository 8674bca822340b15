import type { Reply } from '../../questionnaire';
import type { Flow, LiveQuestion } from './flow';

export interface Progress {
  answered: number;
  total: number;
}

export function progressOf({ questions }: { questions: LiveQuestion<Reply>[] }): Progress {
  return { answered: questions.filter(({ value }) => value).length, total: questions.length };
}

export function isLocked({ needs }: LiveQuestion<Reply>): boolean {
  return needs.length > 0;
}

/** The first question that is unanswered and not locked. There is one until all are answered. */
export function nextQuestion<Each extends Reply>({
  questions,
}: Pick<Flow<Each>, 'questions'>): LiveQuestion<Each> | undefined {
  return questions.find((live) => !live.value && !isLocked(live));
}

/** A document cannot be created before this holds. */
export function isFirstSectionComplete({ sections }: Flow<Reply>): boolean {
  return sections[0]?.status === 'complete';
}

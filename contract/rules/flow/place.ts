import type { Reply } from '../../questionnaire';
import type { Flow, LiveQuestion } from './flow';
import { isLocked, nextQuestion } from './progress';

/** A section, and the question that is open in it, if any. */
export interface Place {
  sectionId: string;
  key: string | null;
}

function placeOf(live: LiveQuestion<Reply> | undefined): Place | null {
  return live ? { sectionId: live.sectionId, key: live.key } : null;
}

/** As near to `wanted` as the answers allow. Without such a section it is the next question, and null if none is left. */
export function nearestPlace(flow: Flow<Reply>, wanted: Place | null): Place | null {
  const section = flow.sections.find((each) => each.section.id === wanted?.sectionId);
  if (!section) return placeOf(nextQuestion(flow));
  const open = section.questions.find((live) => live.key === wanted?.key && !isLocked(live)) ?? nextQuestion(section);
  return { sectionId: section.section.id, key: open?.key ?? null };
}

/** Looks ahead before it starts again from the top, so that a question can be skipped. */
export function placeAfter({ questions }: Flow<Reply>, from: Place | null): Place | null {
  const index = questions.findLastIndex(({ key, sectionId }) =>
    from?.key ? key === from.key : sectionId === from?.sectionId,
  );
  return placeOf(nextQuestion({ questions: [...questions.slice(index + 1), ...questions.slice(0, index + 1)] }));
}

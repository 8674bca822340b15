import type { suggestionCalls } from '#contract/suggestions';
import { findQuestion } from '#server/features/assessments/find-question';
import { getAssessment, getFlow, templateOf } from '#server/features/assessments/store';
import type { Handlers } from '#server/platform/http/handlers';
import { fromEarlier } from './from-earlier';

export const suggestionRoutes: Handlers<typeof suggestionCalls> = {
  async '/api/dpia/get_question_ai_suggestion'({ db, actor }, input) {
    const assessment = await getAssessment(db, actor.accountId, input.dpia_id);
    const live = findQuestion(templateOf(assessment), await getFlow(db, assessment), input);
    return { suggestion: await fromEarlier(db, assessment, live) };
  },
};

import type { suggestionCalls } from '#contract/suggestions';
import { findQuestion } from '#server/features/assessments/find-question';
import { getAssessment, getFlow, templateOf } from '#server/features/assessments/store';
import type { Handlers } from '#server/platform/http/handlers';
import { situate } from './asking';
import { suggestAnswer } from './suggest-answer';

export const suggestionRoutes: Handlers<typeof suggestionCalls> = {
  async '/api/dpia/get_question_ai_suggestion'(context, input) {
    const { db, actor } = context;
    const assessment = await getAssessment(db, actor.accountId, input.dpia_id);
    const flow = await getFlow(db, assessment);
    const asking = await situate(db, assessment, flow, findQuestion(templateOf(assessment), flow, input));
    return { suggestion: (await suggestAnswer(context, asking)) ?? null };
  },
};

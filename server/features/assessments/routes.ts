import type { assessmentCalls } from '#contract/assessments';
import { isLocked, nextQuestion } from '#contract/rules/flow/progress';
import { pickCompanyFile } from '#server/features/resources/pick-resource';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { removeFiles } from '#server/platform/file-records';
import { entityHistory } from '#server/platform/history';
import type { Handlers } from '#server/platform/http/handlers';
import { answerQuestion } from './answer-question';
import { findQuestion, placeOf } from './find-question';
import { getInfo } from './get-info';
import { joinSittings } from './join-sittings';
import { listAssessments } from './list-assessments';
import { listSteps } from './list-steps';
import { createAssessment, deleteAssessment, updateAssessment } from './save-assessment';
import { getAnswers, getAssessment, getFlow, templateOf, type AssessmentRow } from './store';
import { getTemplate } from './templates/registry';

export const assessmentRoutes: Handlers<typeof assessmentCalls> = {
  '/api/dpia/get_list_of_dpias': ({ db, actor }, query) => listAssessments(db, actor.accountId, query),

  async '/api/dpia/get_template'(_context, { dpia_qa_template }) {
    const template = getTemplate(dpia_qa_template);
    return { template, template_flow: listSteps(template), ai_resources: template.ai_resources };
  },

  '/api/dpia/get_info': async ({ db, actor }, { dpia_id }) =>
    getInfo(db, await getAssessment(db, actor.accountId, dpia_id)),

  async '/api/dpia/new_dpia'({ db, actor }, { dpia_name, dpia_type, entity_id }) {
    const fields = { name: dpia_name, type: dpia_type, entityId: entity_id ?? null };
    return { dpia_id: await write(db, actor.accountId, (tx) => createAssessment(tx, actor, fields)) };
  },

  async '/api/dpia/edit_info'(context, input) {
    const { db, actor } = context;
    const current = (tx: Tx): Promise<AssessmentRow> => getAssessment(tx, actor.accountId, input.dpia_id);
    switch (input.update_function) {
      case 'update_info':
        await write(db, actor.accountId, async (tx) =>
          updateAssessment(tx, actor, await current(tx), input.update_data, input.previous_data),
        );
        return { status: 'updated' };
      case 'add_ai_resource':
        await pickCompanyFile(context, input.dpia_id, input.update_data);
        return { status: 'success' };
      case 'delete_dpia':
        await removeFiles(context, actor.accountId, async (tx) => deleteAssessment(tx, actor, await current(tx)));
        return { status: 'deleted' };
    }
  },

  async '/api/dpia/get_all_answers'({ db, actor }, { dpia_id }) {
    return { answers: await getAnswers(db, await getAssessment(db, actor.accountId, dpia_id)) };
  },

  async '/api/dpia/get_question'({ db, actor }, input) {
    const assessment = await getAssessment(db, actor.accountId, input.dpia_id);
    const live = findQuestion(templateOf(assessment), await getFlow(db, assessment), input);
    return {
      ...placeOf(live),
      question: live.question,
      type: live.question.type,
      text: live.text,
      guidance: live.guidance,
      display_number: live.displayNumber,
      locked: isLocked(live),
      answer: live.answer ?? null,
    };
  },

  async '/api/dpia/answer_question'({ db, actor }, input) {
    const { answer, flow } = await write(db, actor.accountId, (tx) => answerQuestion(tx, actor, input));
    const next = nextQuestion(flow);
    return {
      status: 'success',
      answer,
      next: next?.question.questionId ?? null,
      next_place: next ? placeOf(next) : null,
    };
  },

  async '/api/dpia/get_history'({ db, actor }, { dpia_id }) {
    const { id } = await getAssessment(db, actor.accountId, dpia_id);
    return { history: joinSittings(await entityHistory(db, actor.accountId, id, [])) };
  },
};

import { z } from 'zod';
import type { CallTable } from './call';
import { historyEntry } from './entities';
import { calendarDate, instant, line, lines, orElse, paging, recordId, requiredLine, status } from './fields';
import { answer, answerValue, assessmentType, question, suggestion, template, templateResource } from './questionnaire';
import { companyFilePick, resource } from './resources';
import { ASSESSMENT_SORTS, FILL_IN_ALL } from './rules/assessment-types';
import { RISK_LEVELS } from './rules/risk-scale';

const assessment = z.object({
  dpia_id: z.string(),
  id: z.string().describe('The same as `dpia_id`.'),
  name: z.string(),
  type: assessmentType,
  entityId: z.string().nullable(),
  entityName: z.string().nullable(),
  started: instant,
  lastUpdated: instant,
  reviewdDate: calendarDate.nullable().describe('When it is to be reviewed.'),
  isDocumentCreated: z.boolean(),
  isApproved: z.boolean().describe('Whether its document’s current version is approved.'),
  approverId: z.string().nullable().describe('The user who is named to approve it.'),
  openComments: z.int().describe('Conversations that are not resolved.'),
  progress: z.object({ answered: z.int(), total: z.int() }),
  residualRisk: z.enum(RISK_LEVELS).nullable().describe('The highest risk that remains after measures.'),
});
export type Assessment = z.infer<typeof assessment>;

const assessmentInfo = assessment.extend({
  active: z.boolean(),
  createdBy: z.string(),
  isCreatingDocument: z.boolean(),
  qaTemplate: z.string().describe('The type and the version that it started with, such as lia_assessment@1.'),
  documentTemplate: z.string(),
  assessmentVars: z.record(z.string(), z.string()),
  aiResources: z.array(resource),
});
export type AssessmentInfo = z.infer<typeof assessmentInfo>;

const assessmentQuery = z.object({
  ...paging,
  sortBy: z.enum(ASSESSMENT_SORTS).default('newest'),
  name: line().optional().describe('Part of the name, in any case.'),
  entity: line().optional().describe('An entity’s id.'),
  about: line()
    .optional()
    .describe('An entity’s id. Unlike `entity`, it also finds a DPIA that names it among its vendors.'),
  type: assessmentType.optional(),
  document: z.enum(['yes', 'no']).optional().describe('Whether it has one.'),
});
export type AssessmentQuery = z.infer<typeof assessmentQuery>;

const flowStep = z.object({
  questionId: z.string(),
  section_id: z.string(),
  type: z.string(),
  display_number: z.string(),
  sort_order: z.int(),
  answer_loop_impact: z.array(z.string()).describe('The loops that its answer rebuilds.'),
  first_item: z.string().nullable().describe('The first step inside a loop or group.'),
});
export type FlowStep = z.infer<typeof flowStep>;

export const oneAssessment = z.object({ dpia_id: recordId('assessment') });

export const oneQuestion = oneAssessment.extend({
  item_id: line().meta({ description: 'A `questionId`.', examples: ['activity_name'], 'x-template': true }),
  object_key: orElse(line(), '').describe(
    'In a loop, the item’s id; in nested loops their ids, joined by /. Without it, the first unanswered item is read.',
  ),
});

const place = z.object({ item_id: z.string(), object_key: z.string(), section_id: z.string() });

const infoChanges = z.object({
  dpia_name: requiredLine('Enter a name').optional(),
  assessment_scheduled_action: calendarDate.nullable().optional().describe('The date of the next review.'),
});
export type InfoChanges = z.infer<typeof infoChanges>;

const newAnswer = oneQuestion.extend({
  answer: answerValue.nullable().describe('Null or blank text clears it.'),
  other_text: orElse(lines(), ''),
  previous_revision: z.int().min(0).optional().describe('The revision last seen, or 0. If it has changed since: 409.'),
  suggestion: suggestion.optional().describe('The suggestion that the answer was taken from.'),
});
export type NewAnswer = z.infer<typeof newAnswer>;

export const assessmentCalls = {
  '/api/dpia/get_list_of_dpias': {
    summary: 'List assessments',
    access: 'read_only',
    input: assessmentQuery,
    output: z.object({
      list_of_dpias: z.array(assessment),
      total: z.int(),
      entities: z.array(z.object({ entityId: z.string(), entityName: z.string() })).describe('All that have any.'),
    }),
  },
  '/api/dpia/get_template': {
    summary: 'Read a questionnaire',
    access: 'read_only',
    input: z.object({
      dpia_qa_template: line().meta({
        description: 'An assessment’s `qaTemplate`, or a type for its latest version.',
        examples: ['lia_assessment'],
      }),
    }),
    output: z.object({ template, template_flow: z.array(flowStep), ai_resources: z.array(templateResource) }),
  },
  '/api/dpia/get_info': {
    summary: 'Read an assessment',
    access: 'read_only',
    input: oneAssessment,
    output: assessmentInfo,
  },
  '/api/dpia/new_dpia': {
    summary: 'Start an assessment',
    access: 'user',
    input: z.object({
      dpia_name: requiredLine(FILL_IN_ALL),
      dpia_type: assessmentType,
      entity_id: recordId('entity').nullish(),
    }),
    output: z.object({ dpia_id: z.string() }),
  },
  '/api/dpia/edit_info': {
    summary: 'Change or delete an assessment, or add a company file to it',
    access: 'user',
    input: z.discriminatedUnion('update_function', [
      oneAssessment.extend({
        update_function: z.literal('update_info'),
        update_data: infoChanges.default({}),
        previous_data: infoChanges.optional().describe('The values last seen. If one has changed since: 409.'),
      }),
      oneAssessment.extend({ update_function: z.literal('delete_dpia') }),
      companyFilePick,
    ]),
    output: z.object({ status: z.enum(['updated', 'deleted', 'success']) }),
  },
  '/api/dpia/get_all_answers': {
    summary: 'Read all answers, those on abandoned branches too. In a loop the key is questionId:object_key',
    access: 'read_only',
    input: oneAssessment,
    output: z.object({ answers: z.record(z.string(), answer) }),
  },
  '/api/dpia/get_question': {
    summary: 'Read a question as it is now asked, with its answer',
    access: 'read_only',
    input: oneQuestion,
    output: place.extend({
      question: question.describe('As the template has it, with its options.'),
      type: z.string(),
      text: z.string(),
      guidance: z.string(),
      display_number: z.string(),
      locked: z.boolean(),
      answer: answer.nullable(),
    }),
  },
  '/api/dpia/answer_question': {
    summary: 'Answer a question, or clear its answer',
    access: 'user',
    input: newAnswer,
    output: status('success').extend({
      answer: answer.nullable(),
      next: z.string().nullable().describe('The `item_id` of the first question that is unanswered and not locked.'),
      next_place: place.nullable().describe('The same, with its loop item and its section.'),
    }),
  },
  '/api/dpia/get_history': {
    summary: 'Read who changed what in an assessment, newest first',
    access: 'read_only',
    input: oneAssessment,
    output: z.object({ history: z.array(historyEntry) }),
  },
} as const satisfies CallTable;

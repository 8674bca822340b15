import { z } from 'zod';
import { anyText, instant, line, lines } from './fields';
import { ASSESSMENT_TYPE_IDS } from './rules/assessment-types';

export const MAX_ANSWER_LENGTH = 20_000;
export const MAX_ITEM_LENGTH = 500;
export const MAX_ITEMS = 100;

export const assessmentType = z.enum(ASSESSMENT_TYPE_IDS);

const notice = z.object({
  tone: z.enum(['info', 'warning']),
  text: z.string(),
  assessment_type: assessmentType.optional().describe('An assessment that the notice offers to start.'),
});
export type OptionNotice = z.infer<typeof notice>;

/** An option of a choice, or an entry of the library from which a list may be picked. */
const option = z.object({
  id: z.string(),
  label: z.string(),
  hint: z.string().optional(),
  group: z.string().optional().describe('A heading that it shares with its neighbours.'),
  notice: notice.optional().describe('Shown while it is chosen.'),
  suits: z.array(z.string()).optional().describe('In a loop, it is offered first for the items with these pick ids.'),
});
export type Option = z.infer<typeof option>;

/** Tests the ids in a variable: options, picks, countries, or a rating's level. An unset variable fails every test. */
const condition = z.object({
  variable: z.string(),
  any_of: z.array(z.string()).optional(),
  none_of: z.array(z.string()).optional(),
  at_least: z.int().optional().describe('How many items it holds.'),
  at_most: z.int().optional(),
});
export type Condition = z.infer<typeof condition>;

const when = z.array(condition).optional().describe('It is left out unless all of these hold.');

const step = z.object({
  questionId: z.string().describe('Unique among the template’s questions and sections.'),
  text: z.string().describe('{name} stands for a variable, here and in guidance and conclusions.'),
  when,
  next: z
    .union([z.string(), z.record(z.string(), z.string())])
    .optional()
    .describe(
      'A later step of the same list, a later section, or `done`, which ends the section or the loop’s round. A map ' +
        'gives its first key that the answer holds, or else `default`, as it does while there is no answer. ' +
        'With no target, the following step comes next.',
    ),
});

const asked = step.extend({
  guidance: z.string().optional(),
  example: z.string().optional(),
  legal_source: z.string().optional(),
  label: z.string().optional().describe('A few words that name the answer in a report.'),
  topic: z.string().optional().describe('What it asks about, in any template, so that an answer can be suggested.'),
  keywords: z.array(z.string()).optional().describe('Words that a passage which answers it would use.'),
  return_variable: z.string().optional().describe('Set by the answer. In a loop, it is set for that item alone.'),
  question_variables_to_use: z.array(z.string()).optional().describe('Needed besides those that its text names.'),
});

const choice = { options: z.array(option), other: z.boolean().optional().describe('Adds “Other”, with own words.') };
const many = z.boolean().optional();

export const question = z.discriminatedUnion('type', [
  asked.extend({ type: z.literal('single_choice'), ...choice }),
  asked.extend({ type: z.literal('multiple_choice'), ...choice }),
  asked.extend({ type: z.literal('text'), short: z.boolean().optional().describe('One line, such as a name.') }),
  asked.extend({ type: z.literal('date') }),
  asked.extend({
    type: z.literal('list'),
    item_name: z.string().optional().describe('What one item is, such as “risk”.'),
    picks: z.array(option).optional(),
  }),
  asked.extend({ type: z.literal('country'), many }),
  asked.extend({ type: z.literal('entity'), many }),
  asked.extend({ type: z.literal('risk_rating'), stage: z.enum(['inherent', 'residual']) }),
]);
export type Question = z.infer<typeof question>;
export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;

/** A heading for the questions that follow it. */
const title = step.extend({ type: z.literal('title') });

/** An early end, whose `text` is its heading. Nothing more is asked, unless `next` says where to go on. */
const end = step.extend({ type: z.literal('end'), outcome: z.string(), conclusion: z.string() });

/** Steps hold steps to any depth, which an OpenAPI schema written in place cannot say. */
const inner = z.array(z.unknown()).describe('Steps, as in a section.') as z.ZodType<Step[], Step[]>;

/** Steps under one heading, which share a `when` or which a branch skips together. */
const group = step.extend({ type: z.literal('group'), questions: inner });

/** Its steps are asked once for each item of a list, a multiple choice, or a set of countries or entities. */
const loop = step.extend({
  type: z.literal('object_loop'),
  list_to_loop: z.string(),
  item_variable: z.string().describe('The variable that holds the round’s item.'),
  questions: inner,
});

type Holder = z.infer<typeof step> & { questions: Step[] };
type Group = Holder & { type: 'group' };
export type Loop = Holder & { type: 'object_loop'; list_to_loop: string; item_variable: string };
export type Step = Question | z.infer<typeof title> | z.infer<typeof end> | Group | Loop;
const steps: z.ZodType<Step[], Step[]> = z.array(z.discriminatedUnion('type', [question, title, end, group, loop]));

const section = z.object({
  id: z.string(),
  title: z.string(),
  introduction: z.string().optional(),
  legal_source: z.string().optional(),
  when,
  needs: z.array(z.string()).optional().describe('Variables that lock it, besides those that its questions need.'),
  questions: steps,
});
export type Section = z.infer<typeof section>;

export const templateResource = z.object({
  ai_resource_type: z.string(),
  display_name: z.string(),
  description: z.string(),
  need: z.enum(['required', 'suggested', 'optional']),
});
export type TemplateResource = z.infer<typeof templateResource>;

export const template = z.object({
  type: assessmentType,
  version: z.int(),
  sections: z.array(section),
  ai_resources: z.array(templateResource),
});
export type Template = z.infer<typeof template>;

const key = z.string().regex(/^[\w-]{1,64}$/, 'This is not an id');

const item = z.object({
  id: key.describe('Stays the same while the item is reworded or moved. For an entity, its id.'),
  label: line(MAX_ITEM_LENGTH).min(1, 'Give each item a name'),
  pick: key.optional().describe('The library entry that it came from.'),
});
export type Item = z.infer<typeof item>;

const grade = z.int().min(1).max(3);
const rating = z.object({ likelihood: grade, severity: grade });
export type Rating = z.infer<typeof rating>;

export const answerValue = z
  .union(
    [lines(MAX_ANSWER_LENGTH), z.array(key).max(300), z.array(item).max(MAX_ITEMS), rating],
    'Give text of up to 20,000 characters, a list of up to 100 items, or a rating',
  )
  .describe(
    'Text, a date or one option’s id as a string; several options’ ids or any number of country codes as strings; ' +
      'a list or any number of entities as items; or a rating. An empty array answers “none”.',
  );
export type AnswerValue = z.infer<typeof answerValue>;

export const suggestion = z.object({
  answer: answerValue,
  other_text: anyText.optional(),
  engine: z.enum(['built_in', 'model']),
  notice: anyText.optional().describe('What to bear in mind, such as a model that failed.'),
  sources: z
    .array(
      z.object({
        kind: z.enum(['dpa', 'correction', 'resource', 'company', 'entity', 'ropa', 'custom_ropa', 'assessment']),
        name: anyText.describe('Such as the file’s name.'),
        quote: anyText,
        page: z.int().nullable(),
        record_id: anyText
          .nullable()
          .describe('Of the entity, custom record, resource or assessment in which it stands.'),
      }),
    )
    .min(1)
    .max(1000),
});
export type Suggestion = z.infer<typeof suggestion>;

export const answer = z.object({
  answer: answerValue.nullable().describe('Null once it has been cleared.'),
  answer_id: z.string().nullable().describe('The option chosen, in a single choice.'),
  other_text: z.string(),
  last_updated: instant,
  answered_by: z.string(),
  revision: z.int().describe('Counts its changes, from 1.'),
  ai_suggested_answers: z.array(suggestion).describe('The suggestion that it was taken from, if any.'),
});
export type Answer = z.infer<typeof answer>;

/** What a person has said, which is all that the flow rules read. */
export type Reply = Pick<Answer, 'answer' | 'other_text'>;

/** By `answerKey`. */
export type Answers<Each extends Reply = Answer> = Record<string, Each>;

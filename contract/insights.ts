import { z } from 'zod';
import type { CallTable } from './call';
import { sortedFilter } from './entity-list';
import { exportedFile, nothing, paging, requiredLine, role, status } from './fields';
import { evidence, period } from './findings';
import { namedEntity } from './notifications-recipients';
import { byId } from './rules/by-id';
import { TERM_ITEMS } from './rules/flags';
import { ANSWERS, INSIGHT_IDS, TEXT_INSIGHT_IDS } from './rules/insights';
import { CATEGORIES } from './rules/notifications';

const answer = z.enum(ANSWERS);
const insightId = z.enum(INSIGHT_IDS);

const answerCounts = z.record(answer, z.int());
export type AnswerCounts = z.infer<typeof answerCounts>;

const source = evidence.extend({ text_id: z.string() }).nullable().describe('The best quote, and its text.');
export type Source = z.infer<typeof source>;

const listedEntity = namedEntity.extend({ user_role: role, is_sub_processor: z.boolean(), source });

const insightEntity = listedEntity.extend({
  has_dpa: z.boolean(),
  value: z.boolean().nullable(),
  time_period: period.nullable(),
  particulars: z.array(z.string()),
  is_corrected: z.boolean(),
});
export type InsightEntity = z.infer<typeof insightEntity>;

const insightFilter = sortedFilter.omit({ status: true }).extend({
  insight_id: z.enum(TEXT_INSIGHT_IDS),
  answer: answer.default('yes'),
});
export type InsightFilter = z.infer<typeof insightFilter>;

const audience = z.enum(['list', 'list_customers', 'all_customers']);
export type Audience = z.infer<typeof audience>;

export const noticeChoice = z.object({
  notification_name: requiredLine('Enter a name'),
  notification_category: z.enum(CATEGORIES),
  audience: audience.default('list').describe('Everyone in the list, its customers alone, or every active customer.'),
});
export type NoticeChoice = z.infer<typeof noticeChoice>;

const term = z.enum(TERM_ITEMS);
const promise = listedEntity.extend({ promise: z.string().describe('Such as “48 hours”.') });

const shortfall = promise.extend({ customers: z.int().describe('How many of them we promise more than this.') });
export type Shortfall = z.infer<typeof shortfall>;

const shortfallQuery = z.object({ term, sub_processors_only: z.boolean().default(false) });
export type ShortfallQuery = z.infer<typeof shortfallQuery>;

const shortfalls = z.object({
  strictest: promise.nullable().describe('A customer to whom we promise the most.'),
  vendors: z.array(shortfall).describe('Those that fall short of the most customers come first.'),
  total: z.int(),
  unknown_vendors: z.int().describe('Without findings on the term, so not compared.'),
  unknown_customers: z.int(),
});
export type Shortfalls = z.infer<typeof shortfalls>;

const overview = z.object({
  insights_count: z.record(insightId, z.int()).describe('The active entities whose answer is yes.'),
  answers: z.record(insightId, answerCounts),
  shortfalls: z.record(term, z.int()).describe('The vendors that promise us less than we promise a customer.'),
  entities: z.int().describe('All of the account’s, archived ones too.'),
  sample_entities: z.int(),
  updating: z.boolean().describe('Whether the DPA of any entity is being analysed.'),
});
export type InsightsOverview = z.infer<typeof overview>;

export const insightCalls = {
  '/api/insights/get_data': {
    summary: 'With insights_count, count each insight’s entities. With an insight’s id, give their ids under that id',
    access: 'read_only',
    input: z.object({ insight_id: z.enum(['insights_count', ...INSIGHT_IDS]) }),
    output: z.object({
      insights_count: overview.shape.insights_count.optional(),
      ...byId(INSIGHT_IDS, () => z.array(z.string()).optional()),
      entity_id_time_periods: z.record(z.string(), period).optional(),
    }),
  },
  '/api/insights/get_overview': {
    summary: 'Count each insight’s yes, no and unknown among the active entities',
    access: 'read_only',
    input: nothing,
    output: overview,
  },
  '/api/insights/get_list': {
    summary: 'List the active entities that give one answer to an insight, each with its quote',
    access: 'read_only',
    input: insightFilter.extend(paging),
    output: z.object({
      entities: z.array(insightEntity),
      answers: answerCounts.describe('Of all that pass the filter.'),
    }),
  },
  '/api/insights/export_excel': {
    summary: 'Write an insight’s list as an Excel file',
    access: 'read_only',
    costly: true,
    input: insightFilter,
    output: exportedFile,
  },
  '/api/insights/count_audiences': {
    summary: 'Count those to whom a notice from an insight’s list could go',
    access: 'read_only',
    input: insightFilter,
    output: z.object({
      ...byId(audience.options, () => z.int()),
      no_role: z.int().describe('Active entities that may be customers, and are not counted as such.'),
    }),
  },
  '/api/insights/notify': {
    summary: 'Start a draft notification to the entities of an insight’s list',
    access: 'user',
    input: insightFilter.extend(noticeChoice.shape),
    output: status('created').extend({ notification_id: z.string() }),
  },
  '/api/insights/get_shortfalls': {
    summary: 'List the vendors that promise us less on one term than we promise a customer',
    access: 'read_only',
    input: shortfallQuery.extend(paging),
    output: shortfalls,
  },
  '/api/insights/export_shortfalls': {
    summary: 'Write those vendors as an Excel file',
    access: 'read_only',
    costly: true,
    input: shortfallQuery,
    output: exportedFile,
  },
} as const satisfies CallTable;

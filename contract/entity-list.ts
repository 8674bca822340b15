import { z } from 'zod';
import type { CallTable } from './call';
import { entityFields, entitySummary } from './entities';
import { calendarDate, exportedFile, instant, line, nothing, paging, recordId, role, status } from './fields';
import { clauseStatus } from './findings';
import { flagLevel } from './flags';
import { CLAUSE_IDS } from './rules/clauses';
import { MAX_RECORDS_PER_PAGE } from './rules/limits';

const entityListItem = entitySummary.extend({
  analysis_failed: z.boolean(),
  is_reviewed: z.boolean().describe('Whether a person has marked the active DPA’s findings as reviewed.'),
  clause_statuses: z.record(z.enum(CLAUSE_IDS), clauseStatus).nullable(),
  open_flags: z.record(flagLevel, z.int()),
});
export type EntityListItem = z.infer<typeof entityListItem>;

const dayOrInstant = z
  .union([calendarDate, instant], 'Enter a real date as YYYY-MM-DD')
  .describe('A day in UTC, or an instant. It is included.');

/** Named as in the list’s address. An entity must pass all that are given. */
const entityFilter = z.object({
  status: z.enum(['Active', 'Archived', 'Processing']).optional(),
  txt: line().optional().describe('Part of the name or legal name, in any case.'),
  userRole: z.union([role, z.literal('Undefined').transform(() => '' as const)]).optional(),
  applicableLaws: z
    .union([z.array(line()).max(100), line().transform((law) => [law])])
    .optional()
    .describe('Any of these: a privacy law that the active DPA names, or the country code of its governing law.'),
  flagLevel: flagLevel.optional().describe('With an open flag of this level or above.'),
  worstFlag: flagLevel.optional().describe('With an open flag of this level, and none above.'),
  clause: z.enum(CLAUSE_IDS).optional().describe('Whose active DPA has clauseStatus on this check.'),
  clauseStatus: clauseStatus.optional().describe('Missing, if absent.'),
  effectiveDateStart: calendarDate.optional(),
  effectiveDateEnd: calendarDate.optional(),
  dateAddedStart: dayOrInstant.optional(),
  dateAddedEnd: dayOrInstant.optional(),
});
export type EntityFilter = z.infer<typeof entityFilter>;

const entitySort = z.enum(['newest', 'oldest', 'a-z', 'z-a', 'effective-newest', 'effective-oldest', 'weakest']);
export type EntitySort = z.infer<typeof entitySort>;

export const sortedFilter = entityFilter.extend({ sortBy: entitySort.default('newest') });

const entityQuery = sortedFilter.extend({
  ...paging,
});

const bulkChange = z.object({
  update_data: entityFields.pick({ active: true, user_role: true, is_sub_processor: true }).partial(),
});

export const entityListCalls = {
  '/api/entity/get_all': {
    summary: 'List entities',
    access: 'read_only',
    input: entityQuery,
    output: z.object({ entities: z.array(entityListItem), total: z.int() }),
  },
  '/api/entity/get_applicable_laws': {
    summary: 'List the values that the applicableLaws filter can find',
    access: 'read_only',
    input: nothing,
    output: z.object({ applicable_laws: z.array(z.string()) }),
  },
  '/api/entity/export_excel': {
    summary: 'Write the entities that pass a filter as an Excel file',
    access: 'read_only',
    costly: true,
    input: sortedFilter,
    output: exportedFile,
  },
  '/api/entity/update_many': {
    summary: 'Archive, restore or set the role of several entities, all or none',
    access: 'user',
    input: bulkChange.extend({ entity_ids: z.array(recordId('entity')).min(1).max(MAX_RECORDS_PER_PAGE) }),
    output: status('updated'),
  },
} as const satisfies CallTable;

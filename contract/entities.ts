import { z } from 'zod';
import type { CallTable } from './call';
import { dpaPages } from './dpas';
import { calendarDate, instant, line, lines, recordId, requiredLine, role, status } from './fields';
import { clauseStatus } from './findings';
import { CLAUSE_IDS } from './rules/clauses';

const entitySummary = z.object({
  entity_id: z.string(),
  entity_name: z.string(),
  user_role: role,
  effective_date: calendarDate.nullable(),
  date_added: instant,
  active: z.boolean(),
  processing: z.boolean(),
});

const entityListItem = entitySummary.extend({
  analysis_failed: z.boolean(),
  clause_statuses: z.record(z.enum(CLAUSE_IDS), clauseStatus).nullable(),
});
export type EntityListItem = z.infer<typeof entityListItem>;

const dpa = dpaPages.extend({
  dpa_id: z.string(),
  dpa_file_name: z.string(),
  date_added: instant,
  processing: z.boolean(),
  failed: z.boolean().describe('Whether it has no findings, because its analysis failed.'),
  dpa_update_re_run: z.boolean(),
  specified_dpa_text: z.boolean().describe('Whether pasted text is analysed in place of the file.'),
});
export type Dpa = z.infer<typeof dpa>;

const entityInfo = entitySummary.extend({
  entity_legal_name: z.string(),
  entity_address: z.string(),
  entity_phone_number: z.string(),
  active_dpa: z.string().nullable(),
  dpas: z.array(dpa),
});
export type EntityInfo = z.infer<typeof entityInfo>;

const entitySort = z.enum(['newest', 'oldest', 'a-z', 'z-a']);
export type EntitySort = z.infer<typeof entitySort>;

const entityQuery = z.object({
  page: z.int().min(1).max(1_000_000).optional().describe('From 1. Without it, all entities are given.'),
  recordsPerPage: z.int().min(1).max(500).default(15),
  sortBy: entitySort.default('newest'),
  txt: line().optional().describe('Part of the name, in any case.'),
});
export type EntityQuery = z.infer<typeof entityQuery>;

export const historyEntry = z.object({
  at: instant,
  actor_name: z.string().nullable().describe('Null for what Proviso did by itself.'),
  subject: z.string(),
  action: z.string(),
  field: z.string().nullable(),
  before: z.unknown(),
  after: z.unknown(),
  reason: z.string().nullable(),
});
export type HistoryEntry = z.infer<typeof historyEntry>;

const one = z.object({ entity_id: recordId('entity') });

function change<const Field extends string, Value extends z.ZodType>(
  field: Field,
  value: Value,
): z.ZodObject<
  typeof one.shape & { field_to_update: z.ZodLiteral<Field>; update_data: Value; previous_data: z.ZodOptional<Value> }
> {
  return z.object({
    ...one.shape,
    field_to_update: z.literal(field),
    update_data: value,
    previous_data: value.optional().describe('The value last seen. If it has changed since: 409.'),
  });
}

export const entityCalls = {
  '/api/entity/get_all': {
    summary: 'List entities',
    access: 'read_only',
    input: entityQuery,
    output: z.object({ entities: z.array(entityListItem), total: z.int() }),
  },
  '/api/entity/get_entity_info': {
    summary: 'Read an entity and its DPAs. The id of one of its DPAs finds it too',
    access: 'read_only',
    input: one,
    output: entityInfo,
  },
  '/api/entity/update_entity_info': {
    summary: 'Change one field of an entity',
    access: 'user',
    input: z.discriminatedUnion('field_to_update', [
      change('entity_name', requiredLine('Enter a name')),
      change('entity_legal_name', line()),
      change('entity_address', lines()),
      change('entity_phone_number', line(50)),
      change('user_role', role),
      change('effective_date', calendarDate.nullable()),
    ]),
    output: status('updated'),
  },
  '/api/entity/get_history': {
    summary: 'Read who changed what in an entity, newest first',
    access: 'read_only',
    input: one,
    output: z.object({ history: z.array(historyEntry) }),
  },
} as const satisfies CallTable;

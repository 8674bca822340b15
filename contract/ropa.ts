import { z } from 'zod';
import type { CallTable } from './call';
import { historyEntry } from './entities';
import { calendarDate, exportedFile, instant, line, lines, nothing, paging, recordId, status } from './fields';
import { evidence } from './findings';
import { ROLES } from './rules/roles';
import { MAX_ANSWERED_AT_ONCE, MAX_ROPA_TEXT } from './rules/ropa';
import { ROPA_TEXT_FIELDS, type RopaTextField } from './rules/ropa-fields';
import { newTransfer, transfer } from './transfers';

const text = z.string();
const eachText = <Schema extends z.ZodType>(schema: Schema): Record<RopaTextField, Schema> =>
  Object.fromEntries(ROPA_TEXT_FIELDS.map((field) => [field, schema])) as Record<RopaTextField, Schema>;

export const ropaText = lines(MAX_ROPA_TEXT).describe('Plain text. Empty is not answered; "None" says there is none.');

export const ropaFields = z.object({
  ...eachText(ropaText),
  user_role: z.enum(ROLES).describe('The account’s own role in the activity; empty when not set.'),
  review_date: calendarDate.nullable(),
  last_updated: calendarDate.describe('Today, unless it is given.'),
});
export type RopaFields = z.infer<typeof ropaFields>;

const entityIds = z.array(recordId('entity')).max(500);

const newRecord = ropaFields.extend({ linked_entities: entityIds, transfers: z.array(newTransfer).max(250) }).partial();
export type NewRecord = z.infer<typeof newRecord>;
export type RecordChanges = Omit<NewRecord, 'transfers'>;

/** Where a drafted field comes from. What a person typed has no source. */
const fieldSource = z.object({
  dpa_id: text,
  engine: text.describe('"built-in", or the language model’s name.'),
  evidence: z.array(evidence),
});
export type FieldSource = z.infer<typeof fieldSource>;
export type FieldSources = Partial<Record<RopaTextField, FieldSource>>;

/** A custom record, or one side of an entity's. */
export const ropaRecord = ropaFields.extend({
  ...eachText(text),
  ropa_id: text,
  name: text.describe('What the record goes by: its activity, or else its other party or first purpose.'),
  entity_id: text.nullable().describe('Null for a custom record.'),
  linked_entities: z.array(z.object({ entity_id: text, entity_name: text })),
  transfers: z.array(transfer),
  completeness: z.object({
    answered: z.int(),
    total: z.int(),
    gaps: z.array(z.enum([...ROPA_TEXT_FIELDS, 'user_role'])).describe('What Article 30 asks, and is not answered.'),
  }),
  sources: z.partialRecord(z.enum(ROPA_TEXT_FIELDS), fieldSource),
  confirmed_by: text.nullable(),
  confirmed_at: instant.nullable(),
});
export type RopaRecord = z.infer<typeof ropaRecord>;

const customEntry = ropaRecord.extend({ cropa_id: text.describe('The same as `ropa_id`.') });
export type CustomEntry = z.infer<typeof customEntry>;

export const ROPA_SORTS = ['a-z', 'z-a', 'newest', 'oldest', 'incomplete', 'review'] as const;

const recordQuery = z.object({
  ...paging,
  sortBy: z.enum(ROPA_SORTS).default('a-z'),
  txt: line().optional().describe('Part of any field, in any case.'),
  userRole: z.enum(['Controller', 'Processor', 'Undefined']).optional().describe('A record of Both has either role.'),
});
export type RecordQuery = z.infer<typeof recordQuery>;

const ofCustom = z.object({ cropa_id: recordId('ropa') });

function change<Field extends z.ZodType, Value extends z.ZodType>(
  field: Field,
  value: Value,
): z.ZodObject<
  typeof ofCustom.shape & { field_to_update: Field; update_data: Value; previous_data: z.ZodOptional<Value> }
> {
  const previous_data = z.optional(value).describe('The value last seen. If it has changed since: 409.');
  return z.object({ ...ofCustom.shape, field_to_update: field, update_data: value, previous_data });
}

const format = z.enum(['xlsx', 'pdf']).default('xlsx');
export type RegisterFormat = z.infer<typeof format>;

const snapshot = z.object({
  acct_ropa_id: text,
  created_at: instant,
  created_by: text,
  records: z.int(),
  gaps: z.int().describe('How many were open when it was made.'),
});
export type Snapshot = z.infer<typeof snapshot>;

const registerGap = z.object({
  kind: z.enum(['company', 'record', 'entity']),
  name: text,
  ropa_id: text.nullable(),
  entity_id: text.nullable(),
  user_role: z.enum(ROLES).describe('The record’s, or the first side of the entity that no record covers.'),
  problems: z.array(text),
  empty_fields: z.array(z.enum(ROPA_TEXT_FIELDS)).describe('Those that Article 30 asks of the record.'),
});
export type RegisterGap = z.infer<typeof registerGap>;

export const sharedAnswer = z.object({
  ropa_ids: z.array(recordId('ropa')).min(1, 'Tick the records that it is true of').max(MAX_ANSWERED_AT_ONCE),
  field_to_update: z.enum(ROPA_TEXT_FIELDS),
  update_data: ropaText.refine(Boolean, 'Enter an answer'),
});

export const ropaCalls = {
  '/api/ropa/get_all_custom_ropa_entries': {
    summary: 'List the custom records of processing',
    access: 'read_only',
    input: recordQuery,
    output: z.object({ all_custom_ropa_entries: z.array(customEntry), total: z.int() }),
  },
  '/api/ropa/get_all_entity_records': {
    summary: 'List the entities’ records that are in the register, without their sources',
    access: 'read_only',
    input: recordQuery,
    output: z.object({ entity_records: z.array(ropaRecord), total: z.int() }),
  },
  '/api/ropa/get_custom_ropa_entry': {
    summary: 'Read a custom record',
    access: 'read_only',
    input: ofCustom,
    output: customEntry,
  },
  '/api/ropa/new_custom_ropa_entry': {
    summary: 'Add a custom record',
    access: 'user',
    input: newRecord,
    output: status('success').extend({ cropa_id: text }),
  },
  '/api/ropa/update_custom_ropa_entry': {
    summary: 'Change one field of a custom record',
    access: 'user',
    input: z.discriminatedUnion('field_to_update', [
      change(z.enum(ROPA_TEXT_FIELDS), ropaText),
      change(z.literal('user_role'), ropaFields.shape.user_role),
      change(z.literal('review_date'), ropaFields.shape.review_date),
      change(z.literal('last_updated'), calendarDate),
      change(z.literal('linked_entities'), entityIds),
    ]),
    output: status('updated'),
  },
  '/api/ropa/answer_gaps': {
    summary: 'Write one answer into an empty field of several records, of either kind. If one has another by now: 409',
    access: 'user',
    input: sharedAnswer,
    output: status('updated'),
  },
  '/api/ropa/duplicate_custom_ropa_entry': {
    summary: 'Copy a custom record, with its transfers and linked entities',
    access: 'user',
    input: ofCustom,
    output: status('success').extend({ cropa_id: text }),
  },
  '/api/ropa/delete_custom_ropa_entry': {
    summary: 'Delete a custom record',
    access: 'user',
    input: ofCustom,
    output: status('deleted'),
  },
  '/api/ropa/get_custom_ropa_entry_excel': {
    summary: 'Export a custom record as a workbook, with its comments',
    access: 'read_only',
    costly: true,
    input: ofCustom,
    output: exportedFile,
  },
  '/api/ropa/get_all_custom_ropa_entries_excel': {
    summary: 'Export the custom records that match as a workbook, with their comments',
    access: 'read_only',
    costly: true,
    input: recordQuery.omit({ page: true, recordsPerPage: true }),
    output: exportedFile,
  },
  '/api/ropa/get_acct_ropa_overview': {
    summary: 'Read what the account ROPA would hold and lack today, and list its snapshots',
    access: 'read_only',
    input: nothing,
    output: z.object({
      records: z.object({ total: z.int(), controller: z.int(), processor: z.int(), without_role: z.int() }),
      gaps: z.array(registerGap),
      draftable: z.int().describe('Entities that no record covers, and whose DPA could give one.'),
      drafting: z.int().describe('Records that are being generated.'),
      snapshots: z.array(snapshot),
    }),
  },
  '/api/ropa/create_acct_ropa': {
    summary: 'Compile the whole register as a dated snapshot, without comments, and give one of its two files',
    access: 'user',
    costly: true,
    input: z.object({ format }),
    output: status('success').extend({ acct_ropa: snapshot, file: exportedFile }),
  },
  '/api/ropa/get_acct_ropa': {
    summary: 'Fetch a snapshot of the account ROPA as it was made. Without an id: the latest, or null if there is none',
    access: 'read_only',
    costly: true,
    input: z.object({ acct_ropa_id: recordId('ropa_snapshot').optional(), format }),
    output: z.object({ acct_ropa: snapshot.nullable(), file: exportedFile.nullable() }),
  },
  '/api/ropa/get_history': {
    summary: 'Read who changed what in a record and its transfers, newest first',
    access: 'read_only',
    input: z.object({ ropa_id: recordId('ropa') }),
    output: z.object({ history: z.array(historyEntry) }),
  },
} as const satisfies CallTable;

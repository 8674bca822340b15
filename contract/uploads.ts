import { z } from 'zod';
import type { CallTable } from './call';
import { dpaPages, pageRange } from './document';
import { analysisState, pageChoice } from './dpas';
import { calendarDate, instant, line, nothing, recordId, requiredLine, role, status } from './fields';
import { clauseStatus, evidence } from './findings';
import { MAX_PAGE } from './rules/limits';

/** What the person confirms before an upload becomes an entity. */
export const uploadDetails = z.object({
  entity_name: requiredLine('Enter the other party’s name'),
  user_role: role,
  effective_date: calendarDate.nullable(),
});
export type UploadDetails = z.infer<typeof uploadDetails>;

const destination = z
  .union([z.object({ entity_id: recordId('entity') }), z.enum(['new', 'proposed'])], 'Choose where this DPA goes')
  .describe('An entity that a person chose, an entity of its own, or whatever its name suggests.');
export type Destination = z.infer<typeof destination>;

const duplicate = z.object({
  same: z.enum(['bytes', 'text']),
  dpa_file_name: z.string(),
  entity_id: z.string().nullable().describe('Null while the original is in the queue too.'),
  entity_name: z.string().nullable(),
});
export type Duplicate = z.infer<typeof duplicate>;

const join = z.object({
  entity_id: z.string().nullable().describe('Null when the entity is yet to be made, from the first of the group.'),
  entity_name: z.string(),
  user_role: role.describe('The role that the entity has already.'),
  group: z.string().describe('The same for all uploads that belong on one entity.'),
  place: z.int().describe('In the group, from 0 for the latest contract.'),
  becomes_active: z.boolean(),
});
export type Join = z.infer<typeof join>;

const upload = z.object({
  upload_que_id: z.string(),
  entity_status: z
    .enum(['reading', 'ready', 'failed', 'processing', 'processed'])
    .describe('Once "process" is chosen: processing while the analysis runs, then processed.'),
  entity_id: z.string().nullable(),
  dpa_id: z.string(),
  dpa_file_name: z.string(),
  folder: z.string(),
  file_size: z.int(),
  date_added: instant,
  ...uploadDetails.shape,
  legal_name_behind: z.string().describe('The other party’s legal name, where entity_name is its trading name.'),
  date_candidates: z.array(calendarDate),
  ...dpaPages.shape,
  ...analysisState.shape,
  is_dpa: z.boolean().nullable(),
  not_assessed_reason: z.string().nullable(),
  clause_counts: z.record(clauseStatus, z.int()).nullable(),
  destination,
  join: join.nullable().describe('The entity that this looks like a version of. Only proposed: see join_entity_id.'),
  duplicate_of: duplicate.nullable(),
});
export type Upload = z.infer<typeof upload>;

const proposalSource = evidence.nullable();

const uploadInFull = upload.extend({
  unread_pages: z.array(z.int()),
  suggested_range: pageRange.nullable(),
  sources: z.object({ entity_name: proposalSource, user_role: proposalSource, effective_date: proposalSource }),
});
export type UploadInFull = z.infer<typeof uploadInFull>;

const LAST_SEEN = 'As last seen. If somebody has changed it since: 409.';
const one = z.object({ upload_que_id: recordId('upload') });
const processing = one.extend({
  function: z.literal('process'),
  update_data: uploadDetails.partial().nullish(),
  previous_data: uploadDetails.partial().optional().describe(LAST_SEEN),
  join_entity_id: recordId('entity').optional().describe('Adds the DPA to this entity, in place of making a new one.'),
  set_as_active_dpa: z.boolean().optional().describe('When joining. If absent, the later contract is the active one.'),
});
export type Processing = z.infer<typeof processing>;
const update = one.extend({ function: z.literal('update') });

function change<const Field extends string, Value extends z.ZodType>(
  field: Field,
  value: Value,
): z.ZodObject<
  typeof update.shape & {
    field_to_update: z.ZodLiteral<Field>;
    update_data: Value;
    previous_data: z.ZodOptional<Value>;
  }
> {
  return z.object({
    ...update.shape,
    field_to_update: z.literal(field),
    update_data: value,
    previous_data: z.optional(value).describe(LAST_SEEN),
  });
}

const formPage = z
  .union([z.literal('').transform(() => undefined), z.coerce.number<string>().int().min(1).max(MAX_PAGE)])
  .optional();

export const uploadCalls = {
  '/api/upload_que/upload_dpa': {
    summary: 'Upload a DPA; reading and analysis start at once',
    access: 'user',
    file: 'dpa1',
    input: z.object({
      start_page: formPage,
      end_page: formPage,
      folder: line().optional().describe('Where the file lay, such as Vendors/Acme.'),
    }),
    output: status('success').extend({ upload_que_id: z.string() }),
  },
  '/api/upload_que/get_all': {
    summary: 'List the queue, and the DPAs that most recently left it',
    access: 'read_only',
    input: nothing,
    output: z.object({ upload_que: z.array(upload), recently_uploaded: z.array(upload) }),
  },
  '/api/upload_que/get_entity': {
    summary: 'Read one upload, with the source of each proposal',
    access: 'read_only',
    input: one,
    output: z.object({ entity_info_from_que: uploadInFull }),
  },
  '/api/upload_que/functions': {
    summary: 'Process, retry, update or delete an upload',
    access: 'user',
    input: z.discriminatedUnion('function', [
      processing,
      one.extend({ function: z.literal('retry') }),
      one.extend({ function: z.literal('delete') }),
      z.discriminatedUnion('field_to_update', [
        change('entity_name', uploadDetails.shape.entity_name),
        change('user_role', uploadDetails.shape.user_role),
        change('effective_date', uploadDetails.shape.effective_date),
        change('destination', destination),
        update.extend({ field_to_update: z.literal('pages'), update_data: pageChoice }),
      ]),
    ]),
    output: z.object({
      status: z.enum(['success', 'updated', 'deleted']),
      entity_id: z.string().optional().describe('Given by "process".'),
    }),
  },
  '/api/upload_que/set_role': {
    summary: 'Set the role on many uploads at once',
    access: 'user',
    input: z.object({
      upload_que_ids: z.array(recordId('upload')).min(1, 'Choose an upload').max(10_000, 'Choose fewer uploads'),
      user_role: role,
    }),
    output: status('updated'),
  },
} as const satisfies CallTable;

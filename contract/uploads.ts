import { z } from 'zod';
import type { CallTable } from './call';
import { analysisState, dpaPages, pageChoice } from './dpas';
import { calendarDate, instant, nothing, recordId, requiredLine, role, status } from './fields';
import { clauseStatus, evidence } from './findings';
import { pageRange } from './document';

/** What the person confirms before an upload becomes an entity. */
export const uploadDetails = z.object({
  entity_name: requiredLine('Enter the other party’s name'),
  user_role: role,
  effective_date: calendarDate.nullable(),
});
export type UploadDetails = z.infer<typeof uploadDetails>;

const upload = z.object({
  upload_que_id: z.string(),
  entity_status: z
    .enum(['reading', 'ready', 'failed', 'processing', 'processed'])
    .describe('Once "process" is chosen: processing while the analysis runs, then processed.'),
  entity_id: z.string().nullable(),
  dpa_id: z.string(),
  dpa_file_name: z.string(),
  file_size: z.int(),
  date_added: instant,
  ...uploadDetails.shape,
  ...dpaPages.shape,
  ...analysisState.shape,
  is_dpa: z.boolean().nullable(),
  not_assessed_reason: z.string().nullable(),
  clause_counts: z.record(clauseStatus, z.int()).nullable(),
});
export type Upload = z.infer<typeof upload>;

const proposalSource = evidence.nullable();

const uploadInFull = upload.extend({
  unread_pages: z.array(z.int()),
  suggested_range: pageRange.nullable(),
  date_candidates: z.array(calendarDate),
  sources: z.object({ entity_name: proposalSource, user_role: proposalSource, effective_date: proposalSource }),
});
export type UploadInFull = z.infer<typeof uploadInFull>;

const one = z.object({ upload_que_id: recordId('upload') });
const update = one.extend({ function: z.literal('update') });
const formPage = z.union([z.literal('').transform(() => undefined), z.coerce.number<string>().int().min(1)]).optional();

export const uploadCalls = {
  '/api/upload_que/upload_dpa': {
    summary: 'Upload a DPA; reading and analysis start at once',
    access: 'user',
    file: 'dpa1',
    input: z.object({ start_page: formPage, end_page: formPage }),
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
      one.extend({ function: z.literal('process'), update_data: uploadDetails.partial().nullish() }),
      one.extend({ function: z.literal('retry') }),
      one.extend({ function: z.literal('delete') }),
      z.discriminatedUnion('field_to_update', [
        update.extend({ field_to_update: z.literal('entity_name'), update_data: uploadDetails.shape.entity_name }),
        update.extend({ field_to_update: z.literal('user_role'), update_data: uploadDetails.shape.user_role }),
        update.extend({
          field_to_update: z.literal('effective_date'),
          update_data: uploadDetails.shape.effective_date,
        }),
        update.extend({ field_to_update: z.literal('pages'), update_data: pageChoice }),
      ]),
    ]),
    output: z.object({
      status: z.enum(['success', 'updated', 'deleted']),
      entity_id: z.string().optional().describe('Given by "process".'),
    }),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { oneCompanyFile } from './company-files';
import { instant, line, orElse, recordId, requiredLine, status } from './fields';
import { OTHER_RESOURCE } from './rules/resources';

const resourceType = line().meta({
  description: 'One that the template lists under `ai_resources`, or `other`.',
  examples: [OTHER_RESOURCE],
});

export const resourceDetails = z.object({
  display_name: requiredLine('Enter a name'),
  ai_resource_type: resourceType,
  force_always_use: z.boolean().describe('Consult it first, and for every question, whoever the question is about.'),
});
export type ResourceDetails = z.infer<typeof resourceDetails>;

export const resource = resourceDetails.extend({
  ai_resource_id: z.string(),
  origin: z.enum(['upload', 'entity_attachment', 'company_file']),
  file_name: z.string(),
  file_size: z.int(),
  author_name: z.string(),
  date_added: instant,
  status: z.enum(['reading', 'read', 'unreadable']),
  page_count: z.int().nullable(),
  problem: z.string().nullable().describe('Why it, or some of it, could not be read.'),
});
export type Resource = z.infer<typeof resource>;

const ofAssessment = z.object({ dpia_id: recordId('assessment') });
const one = ofAssessment.extend({ ai_resource_id: recordId('resource') });
const ofType = z.object({ ai_resource_type: resourceType.default(OTHER_RESOURCE) });
const pickDetails = resourceDetails.partial().extend(ofType.shape);
export type PickDetails = z.infer<typeof pickDetails>;

/** A variant of `/dpia/edit_info`. */
export const companyFilePick = ofAssessment.extend({
  update_function: z.literal('add_ai_resource'),
  update_data: oneCompanyFile.extend(pickDetails.shape).describe('The company file to copy into the assessment.'),
});

const attachmentPick = ofAssessment.extend({
  update_function: z.literal('add_ai_resource'),
  entity_attachment_id: recordId('attachment'),
  entity_attachment_item_id: recordId('attachment_file').nullish().describe('The version. The latest, if absent.'),
  update_data: orElse(pickDetails, { ai_resource_type: OTHER_RESOURCE }),
});
export type AttachmentPick = z.infer<typeof attachmentPick>;

export const resourceCalls = {
  '/api/dpia/upload_ai_resource_file': {
    summary: 'Upload a resource to an assessment',
    access: 'user',
    file: 'file',
    input: ofAssessment.extend(ofType.shape),
    output: status('success').extend({ ai_resource_id: z.string(), ai_resources: z.array(resource) }),
  },
  '/api/dpia/edit_ai_resource': {
    summary: 'Copy an entity’s attachment into an assessment, or change or remove a resource',
    access: 'user',
    input: z.discriminatedUnion('update_function', [
      attachmentPick,
      one.extend({
        update_function: z.literal('update_ai_resource'),
        update_data: resourceDetails.partial(),
        previous_data: resourceDetails
          .partial()
          .optional()
          .describe('The values last seen. If one has changed since: 409.'),
      }),
      one.extend({ update_function: z.literal('delete_ai_resource') }),
    ]),
    output: z.object({ status: z.enum(['success', 'updated', 'deleted']) }),
  },
  '/api/dpia/get_ai_resource_link': {
    summary: 'Get a signed link to a resource’s file, valid for 15 minutes',
    access: 'read_only',
    input: one,
    output: z.object({ url: z.string(), file_name: z.string() }),
  },
} as const satisfies CallTable;

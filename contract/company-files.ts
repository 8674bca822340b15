import { z } from 'zod';
import type { CallTable } from './call';
import { instant, nothing, recordId, requiredLine, status } from './fields';
import { COMPANY_FILE_TYPES } from './rules/company-files';

export const companyFileDetails = z.object({
  display_name: requiredLine('Enter a name'),
  resource_type: z.enum(COMPANY_FILE_TYPES, 'Choose what kind of file this is'),
});
export type CompanyFileDetails = z.infer<typeof companyFileDetails>;

const companyFile = companyFileDetails.extend({
  resource_item_id: z.string(),
  file_name: z.string(),
  file_size: z.int(),
  author_name: z.string(),
  date_added: instant,
});
export type CompanyFile = z.infer<typeof companyFile>;

export const oneCompanyFile = z.object({ resource_item_id: recordId('company_file') });

export const companyFileCalls = {
  '/api/account/files_get_list': {
    summary: 'List the company’s own files by group, newest first',
    access: 'read_only',
    input: nothing,
    output: z.object({ account_files_list: z.object({ policies: z.array(companyFile), other: z.array(companyFile) }) }),
  },
  '/api/account/files_upload': {
    summary: 'Upload a company file',
    access: 'admin',
    file: 'file',
    input: companyFileDetails.partial(),
    output: status('success').extend({ uploaded_file_info: companyFile }),
  },
  '/api/account/files_get_file_link': {
    summary: 'Get a signed link to a company file, valid for 15 minutes',
    access: 'read_only',
    input: oneCompanyFile,
    output: z.object({ url: z.string(), file_name: z.string() }),
  },
  '/api/account/files_edit': {
    summary: 'Change a company file’s name or type, or delete it. Assessments keep their own copies',
    access: 'admin',
    input: z.discriminatedUnion('function', [
      oneCompanyFile.extend({
        function: z.literal('update'),
        update_data: companyFileDetails.partial(),
        previous_data: companyFileDetails
          .partial()
          .optional()
          .describe('The values last seen. If one has changed since: 409.'),
      }),
      oneCompanyFile.extend({ function: z.literal('delete') }),
    ]),
    output: z.object({ status: z.enum(['updated', 'deleted']) }),
  },
} as const satisfies CallTable;

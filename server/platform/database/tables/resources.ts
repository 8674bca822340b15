import type { DocumentText } from '#contract/document';
import type { Resource } from '#contract/resources';
import type { CompanyFileType } from '#contract/rules/company-files';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

/** A company file and a resource each share their id with their file. */
export interface ResourceTables {
  company_files: AccountRecord & { display_name: string; resource_type: CompanyFileType; author_name: string };
  resources: AccountRecord &
    Pick<
      Resource,
      'display_name' | 'ai_resource_type' | 'origin' | 'author_name' | 'status' | 'page_count' | 'problem'
    > & {
      assessment_id: string;
      force_always_use: Bit;
      /** Whose attachment it was copied from. Not a link: the copy outlives the entity. */
      origin_entity_id: string | null;
    };
  resource_texts: { account_id: string; resource_id: string; document: Json<DocumentText> };
}

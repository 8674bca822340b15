import type { CompanyFile } from '#contract/company-files';
import type { Db } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

/** Newest first. */
export function listCompanyFiles(db: Db, accountId: string): Promise<CompanyFile[]> {
  return db
    .selectFrom('company_files')
    .innerJoin('files', 'files.id', 'company_files.id')
    .select(['files.id as resource_item_id', 'display_name', 'resource_type', 'author_name'])
    .select(['name as file_name', 'size as file_size', 'company_files.created_at as date_added'])
    .where('company_files.account_id', '=', accountId)
    .orderBy('company_files.created_at', 'desc')
    .execute();
}

export async function getCompanyFile(db: Db, accountId: string, id: string): Promise<CompanyFile> {
  const files = await listCompanyFiles(db, accountId);
  return found(
    files.find(({ resource_item_id }) => resource_item_id === id),
    'company file',
  );
}

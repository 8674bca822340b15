import type { CompanyFile, CompanyFileDetails } from '#contract/company-files';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { forgetFile } from '#server/platform/file-records';
import type { ReceivedFile } from '#server/platform/file-store';
import { recordChange, recordFieldChanges, type Subject } from '#server/platform/history';
import { getCompanyFile } from './store';

function subjectOf({ resource_item_id, display_name }: CompanyFile): Subject {
  return { subject: 'company_file', subjectId: resource_item_id, subjectName: display_name };
}

export async function addCompanyFile(
  tx: Tx,
  actor: Actor,
  { id, name, sha256 }: ReceivedFile,
  { display_name = name, resource_type = 'acct_other' }: Partial<CompanyFileDetails>,
): Promise<CompanyFile> {
  await tx
    .insertInto('company_files')
    .values({
      id,
      account_id: actor.accountId,
      display_name,
      resource_type,
      author_name: actor.name,
      created_at: now(),
    })
    .execute();
  const added = await getCompanyFile(tx, actor.accountId, id);
  await recordChange(tx, actor, { ...subjectOf(added), action: 'uploaded', after: { name, sha256 } });
  return added;
}

export async function updateCompanyFile(
  tx: Tx,
  actor: Actor,
  before: CompanyFile,
  after: Partial<CompanyFileDetails>,
): Promise<void> {
  const { display_name, resource_type } = { ...before, ...after };
  await tx
    .updateTable('company_files')
    .set({ display_name, resource_type })
    .where('id', '=', before.resource_item_id)
    .execute();
  await recordFieldChanges<CompanyFileDetails>(tx, actor, { ...subjectOf(before), before, after });
}

/** Gives the files whose bytes are to go. */
export async function deleteCompanyFile(tx: Tx, actor: Actor, file: CompanyFile): Promise<string[]> {
  await forgetFile(tx, actor.accountId, file.resource_item_id);
  await recordChange(tx, actor, { ...subjectOf(file), action: 'deleted' });
  return [file.resource_item_id];
}

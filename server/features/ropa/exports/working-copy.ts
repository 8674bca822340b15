import type { ExportedFile } from '#contract/fields';
import type { RopaRecord } from '#contract/ropa';
import { getCompanyInfo } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { ropaWorkbook } from './workbook';

/** Any records, custom or an entity's, as a workbook with their comments. */
export async function exportRecords(db: Db, actor: Actor, records: RopaRecord[], name: string): Promise<ExportedFile> {
  const company = await getCompanyInfo(db, actor.accountId);
  return ropaWorkbook({ company, records, at: now(), author: actor.name }, name, 'working copy');
}

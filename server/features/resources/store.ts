import type { DocumentText } from '#contract/document';
import type { Resource } from '#contract/resources';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type ResourceRow = Resource & { assessment_id: string; origin_entity_id: string | null; sha256: string };

/** Oldest first. */
export async function listResources(db: Db, accountId: string, assessmentId: string): Promise<ResourceRow[]> {
  const rows = await db
    .selectFrom('resources')
    .innerJoin('files', 'files.id', 'resources.id')
    .select(['files.id as ai_resource_id', 'assessment_id', 'display_name', 'ai_resource_type', 'force_always_use'])
    .select(['origin', 'origin_entity_id', 'author_name', 'status', 'page_count', 'problem', 'sha256'])
    .select(['name as file_name', 'size as file_size', 'resources.created_at as date_added'])
    .where('resources.account_id', '=', accountId)
    .where('assessment_id', '=', assessmentId)
    .orderBy('resources.created_at')
    .execute();
  return rows.map((row) => ({ ...row, force_always_use: Boolean(row.force_always_use) }));
}

export async function getResource(
  db: Db,
  accountId: string,
  ids: { dpia_id: string; ai_resource_id: string },
): Promise<ResourceRow> {
  const resources = await listResources(db, accountId, ids.dpia_id);
  return found(
    resources.find(({ ai_resource_id }) => ai_resource_id === ids.ai_resource_id),
    'resource',
  );
}

export async function findResourceText(db: Db, { ai_resource_id }: ResourceRow): Promise<DocumentText | undefined> {
  const row = await db
    .selectFrom('resource_texts')
    .select('document')
    .where('resource_id', '=', ai_resource_id)
    .executeTakeFirst();
  return row && fromJson(row.document);
}

import { randomUUID } from 'node:crypto';
import type { PageRange } from '#contract/document';
import type { Destination } from '#contract/uploads';
import { chosenRange } from '#server/features/dpas/page-range';
import { addDpa } from '#server/features/dpas/request-analysis';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import { Refusal } from '#server/platform/errors';
import { storeFile } from '#server/platform/file-records';
import type { FormContext } from '#server/platform/http/handlers';

function rangeIn({ start_page, end_page }: Partial<PageRange>): PageRange | null {
  if (start_page && end_page) return chosenRange({ use_all_pages: false, start_page, end_page }, null);
  if (start_page ?? end_page)
    throw new Refusal(400, 'Give both start_page and end_page, or neither.', { code: 'bad_range' });
  return null;
}

export function uploadDpa(
  context: FormContext,
  { folder = '', ...pages }: Partial<PageRange> & { folder?: string },
): Promise<string> {
  const { accountId } = context.actor;
  const range = rangeIn(pages);
  return storeFile(context, accountId, context.file, async (tx) => {
    const id = randomUUID();
    const dpaId = await addDpa(tx, context, { range });
    await tx
      .insertInto('uploads')
      .values({
        id,
        account_id: accountId,
        dpa_id: dpaId,
        folder,
        chosen: toJson({}),
        destination: toJson<Destination>('proposed'),
        created_at: now(),
      })
      .execute();
    return id;
  });
}

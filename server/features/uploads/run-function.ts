import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Output } from '#contract/calls';
import type { Destination, uploadCalls } from '#contract/uploads';
import { deleteDpa } from '#server/features/dpas/move-dpa';
import { chosenRange } from '#server/features/dpas/page-range';
import { analyseAgain } from '#server/features/dpas/request-analysis';
import { assertAsSeen } from '#server/features/entities/assert-as-seen';
import { getEntity } from '#server/features/entities/store';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { removeFiles } from '#server/platform/file-records';
import type { Context } from '#server/platform/http/handlers';
import { processUpload } from './process-upload';
import { choose, getUpload, type UploadRow } from './store';

type Request = z.output<(typeof uploadCalls)['/api/upload_que/functions']['input']>;
type Reply = Output<'/api/upload_que/functions'>;

function assertWaiting(upload: UploadRow): void {
  if (upload.processed_at) throw new Refusal(409, 'This upload has been processed. Make the change on its entity.');
}

async function chooseDestination(
  tx: Tx,
  upload: UploadRow,
  destination: Destination,
  seen?: Destination,
): Promise<void> {
  if (seen && !isDeepStrictEqual(seen, fromJson(upload.destination)))
    throw new Refusal(409, 'Somebody else has just chosen where this goes.', {
      code: 'conflict',
      field: 'destination',
    });
  if (typeof destination === 'object') await getEntity(tx, upload.account_id, destination.entity_id);
  await tx
    .updateTable('uploads')
    .set({ destination: toJson(destination) })
    .where('id', '=', upload.id)
    .execute();
}

async function apply(
  tx: Tx,
  context: Context,
  upload: UploadRow,
  request: Exclude<Request, { function: 'delete' }>,
): Promise<Reply> {
  const { dpa } = upload;
  switch (request.function) {
    case 'process':
      return {
        status: 'success',
        entity_id: await processUpload(tx, context.actor, upload, request),
      };
    case 'retry':
      await analyseAgain(tx, context, dpa);
      return { status: 'success' };
    case 'update':
      assertWaiting(upload);
      if (request.field_to_update === 'pages') {
        await analyseAgain(tx, context, dpa, { range: chosenRange(request.update_data, dpa.page_count) });
      } else if (request.field_to_update === 'destination') {
        await chooseDestination(tx, upload, request.update_data, request.previous_data);
      } else {
        const { field_to_update: field, update_data, previous_data } = request;
        // A proposal that arrives while somebody types is nobody's work, so only what was chosen counts.
        assertAsSeen({ [field]: update_data }, { [field]: previous_data }, fromJson(upload.chosen));
        await choose(tx, upload, { [field]: update_data });
      }
      return { status: 'updated' };
  }
}

export async function runFunction(context: Context, request: Request): Promise<Reply> {
  const { db, actor } = context;
  const uploadIn = (tx: Tx): Promise<UploadRow> => getUpload(tx, actor.accountId, request.upload_que_id);
  if (request.function !== 'delete')
    return write(db, actor.accountId, async (tx) => apply(tx, context, await uploadIn(tx), request));
  await removeFiles(context, actor.accountId, async (tx) => {
    const upload = await uploadIn(tx);
    assertWaiting(upload);
    return deleteDpa(tx, actor, upload.dpa);
  });
  return { status: 'deleted' };
}

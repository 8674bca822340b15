import { Readable } from 'node:stream';
import type { Input } from '#contract/calls';
import { getEntityDpa } from '#server/features/dpas/get-analysis';
import { analyseAgain } from '#server/features/dpas/request-analysis';
import { storeFile } from '#server/platform/file-records';
import type { Context } from '#server/platform/http/handlers';

/** The text is stored as a file of its own, and so is read, quoted and kept like any other. */
export async function analysePastedText(
  context: Context,
  { text_specified_dpa_text, ...ids }: Input<'/api/entity/upload_specified_dpa_text'>,
): Promise<void> {
  const { accountId } = context.actor;
  const file = await context.files.receive(Readable.from([Buffer.from(text_specified_dpa_text)]), 'Pasted text.txt');
  await storeFile(context, accountId, file, async (tx) => {
    await analyseAgain(tx, context, await getEntityDpa(tx, accountId, ids), { range: null, textId: file.id });
  });
}

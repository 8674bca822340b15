import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ExportedFile } from '#contract/fields';
import type { RegisterFormat, Snapshot } from '#contract/ropa';
import { now } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { exportDocument } from '#server/platform/documents/export-document';
import { Refusal } from '#server/platform/errors';
import { storeFile } from '#server/platform/file-records';
import type { ReceivedFile } from '#server/platform/file-store';
import { recordChange } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { ropaDocument } from './exports/document';
import { ropaWorkbook } from './exports/workbook';
import { readAccountRopa } from './read-account-ropa';

const TOO_LONG = 'This register is too long to lay out as a PDF in time. Download it as Excel.';
const CONTENT_TYPES: Record<RegisterFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
};

/** The newest first. */
export function listSnapshots(db: Db, accountId: string): Promise<Snapshot[]> {
  return db
    .selectFrom('ropa_snapshots')
    .select(['id as acct_ropa_id', 'created_at', 'created_by', 'records', 'gaps'])
    .where('account_id', '=', accountId)
    .orderBy('created_at', 'desc')
    .execute();
}

function receive({ files }: Context, { content_base64, file_name }: ExportedFile): Promise<ReceivedFile> {
  return files.receive(Readable.from([Buffer.from(content_base64, 'base64')]), file_name);
}

/** The workbook is kept as it is written now, and the PDF's words are, so that no later change alters either. */
export async function createSnapshot(context: Context): Promise<Snapshot> {
  const { db, actor } = context;
  const { accountId } = actor;
  // In one transaction, so that the register is of one moment.
  const { gaps, company, records } = await write(db, accountId, (tx) => readAccountRopa(tx, accountId));
  const register = { company, records, at: now(), author: actor.name };
  const [id, name] = [randomUUID(), `ROPA ${register.at.slice(0, 10)} ${register.company.company_name}`];
  const file = await receive(context, await ropaWorkbook(register, name, 'register'));
  const snapshot = {
    created_at: register.at,
    created_by: actor.name,
    records: register.records.length,
    gaps: gaps.flatMap(({ problems }) => problems).length,
  };
  await storeFile(context, accountId, file, async (tx) => {
    const kept = { name, xlsx_file_id: file.id, document: toJson(ropaDocument(register)) };
    await tx
      .insertInto('ropa_snapshots')
      .values({ ...snapshot, ...kept, id, account_id: accountId })
      .execute();
    await recordChange(tx, actor, { subject: 'account_ropa', subjectId: id, subjectName: name, action: 'created' });
  });
  return { ...snapshot, acct_ropa_id: id };
}

/** A long register takes a while to lay out, which whoever wants the workbook need not wait for. */
async function typesetOnce(context: Context, id: string): Promise<void> {
  const { db, actor } = context;
  const waiting = await db
    .selectFrom('ropa_snapshots')
    .select(['name', 'document'])
    .where('id', '=', id)
    .where('pdf_file_id', 'is', null)
    .executeTakeFirst();
  if (!waiting) return;
  const pdf = await exportDocument(fromJson(waiting.document), waiting.name, 'pdf').catch((error: unknown) => {
    throw error instanceof Error && error.name === 'AbortError' ? new Refusal(422, TOO_LONG) : error;
  });
  const file = await receive(context, pdf);
  await storeFile(context, actor.accountId, file, (tx) =>
    tx
      .updateTable('ropa_snapshots')
      .set({ pdf_file_id: file.id })
      .where('id', '=', id)
      .where('pdf_file_id', 'is', null)
      .execute(),
  );
}

export async function snapshotFile(
  context: Context,
  { acct_ropa_id: id }: Snapshot,
  format: RegisterFormat,
): Promise<ExportedFile> {
  const { db, files, actor } = context;
  if (format === 'pdf') await typesetOnce(context, id);
  const file = await db
    .selectFrom('ropa_snapshots as snapshot')
    .innerJoin('files', 'files.id', `snapshot.${format}_file_id`)
    .select(['files.id', 'files.name'])
    .where('snapshot.id', '=', id)
    .executeTakeFirstOrThrow();
  const content_base64 = (await buffer(await files.get(actor.accountId, file.id))).toString('base64');
  return { file_name: file.name, content_type: CONTENT_TYPES[format], content_base64 };
}

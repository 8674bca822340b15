import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { CompanyInfo } from '#contract/account';
import type { ExportedFile } from '#contract/fields';
import type { RegisterFormat, RegisterGap, RopaRecord, Snapshot } from '#contract/ropa';
import { getCompanyInfo } from '#server/features/account/store';
import { now } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { forgetFile, removeFiles, storeFile } from '#server/platform/file-records';
import type { ReceivedFile } from '#server/platform/file-store';
import { recordChange } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { ropaDocument } from './exports/document';
import { ropaWorkbook } from './exports/workbook';
import { findGaps } from './find-gaps';
import { readRegister } from './read-records';

const CONTENT_TYPES: Record<RegisterFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  pdf: 'application/pdf',
};

export async function readAccountRopa(
  db: Db,
  accountId: string,
): Promise<{ company: CompanyInfo; records: RopaRecord[]; gaps: RegisterGap[] }> {
  const company = await getCompanyInfo(db, accountId);
  const records = await readRegister(db, accountId);
  return { company, records, gaps: await findGaps(db, accountId, company, records) };
}

/** The newest first. */
export function listSnapshots(db: Db, accountId: string): Promise<Snapshot[]> {
  return db
    .selectFrom('ropa_snapshots')
    .select(['id as acct_ropa_id', 'created_at', 'created_by', 'records', 'gaps'])
    .where('account_id', '=', accountId)
    .orderBy('created_at', 'desc')
    .execute();
}

export async function snapshotFile(
  { db, files, actor }: Context,
  id: string,
  format: RegisterFormat,
): Promise<ExportedFile> {
  const file = await db
    .selectFrom('ropa_snapshots as snapshot')
    .innerJoin('files', 'files.id', `snapshot.${format}_file_id`)
    .select(['files.id', 'files.name'])
    .where('snapshot.account_id', '=', actor.accountId)
    .where('snapshot.id', '=', id)
    .executeTakeFirstOrThrow();
  const content_base64 = await readFile(files.pathOf(actor.accountId, file.id), 'base64');
  return { file_name: file.name, content_type: CONTENT_TYPES[format], content_base64 };
}

/** Both files are written now and kept, so that no later change, even to Proviso, alters what was handed over. */
export async function createSnapshot(context: Context): Promise<Snapshot> {
  const { db, files, actor } = context;
  const { accountId } = actor;
  // In one transaction, so that the register is of one moment.
  const { gaps, ...contents } = await write(db, accountId, (tx) => readAccountRopa(tx, accountId));
  const register = { ...contents, at: now(), author: actor.name };
  const name = `ROPA ${register.at.slice(0, 10)} ${register.company.company_name}`;
  const [pdf, xlsx] = await Promise.all([ropaDocument(register, name), ropaWorkbook(register, name, 'register')]);
  const receive = ({ content_base64, file_name }: ExportedFile): Promise<ReceivedFile> =>
    files.receive(Readable.from([Buffer.from(content_base64, 'base64')]), file_name);

  const [id, pdfFile, xlsxFile] = [randomUUID(), await receive(pdf), await receive(xlsx)];
  const snapshot = {
    created_at: register.at,
    created_by: actor.name,
    records: register.records.length,
    gaps: gaps.flatMap(({ problems }) => problems).length,
  };
  await storeFile(context, accountId, pdfFile, () => Promise.resolve());
  try {
    await storeFile(context, accountId, xlsxFile, async (tx) => {
      const row = { ...snapshot, id, account_id: accountId, xlsx_file_id: xlsxFile.id, pdf_file_id: pdfFile.id };
      await tx.insertInto('ropa_snapshots').values(row).execute();
      await recordChange(tx, actor, { subject: 'account_ropa', subjectId: id, subjectName: name, action: 'created' });
    });
  } catch (error) {
    await removeFiles(context, accountId, (tx) => forgetFile(tx, accountId, pdfFile.id).then(() => [pdfFile.id]));
    throw error;
  }
  return { ...snapshot, acct_ropa_id: id };
}

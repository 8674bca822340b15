import { exportedFile, type ExportedFile } from '#contract/fields';
import type { Actor } from '../actor';
import type { Db } from '../database/schema';
import { write } from '../database/write';
import { recordChange } from '../history';

const isFile = (value: unknown): value is ExportedFile => exportedFile.safeParse(value).success;

/**
 * Records each `exportedFile` that a reply is or has as a field, so that no export has to remember to. It comes
 * before the reply is sent: what cannot be recorded does not leave.
 */
export async function recordExports(db: Db, actor: Actor, path: string, reply: unknown): Promise<void> {
  const files = [reply, ...Object.values(reply as Record<string, unknown>)].filter(isFile);
  for (const { file_name } of files) {
    await write(db, actor.accountId, (tx) =>
      recordChange(tx, actor, { subject: 'export', subjectId: path, subjectName: file_name, action: 'exported' }),
    );
  }
}

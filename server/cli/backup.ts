import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeBackup } from '#server/platform/backup/write-backup';
import { readConfig, type Config } from '#server/platform/config';
import { connect, nameDatabase, sqlitePath } from '#server/platform/database/connect';
import { readLevel } from '#server/platform/database/migrate';
import { StartError } from '#server/platform/errors';
import { openFileStore } from '#server/platform/file-store';
import { createLog } from '#server/platform/log';
import { explained } from '#server/platform/reason-of';
import { describeContents, reportFileFaults } from './backup-report';

/** A scheduled command that lacks the server's settings must not go on making empty backups. */
const nothingThere = (config: Config): StartError =>
  new StartError(`${nameDatabase(config)} has not been set up. Give the same settings as the server has.`);

function checkPath(path: string, overwrite: boolean): void {
  if (!existsSync(dirname(path))) throw new StartError(`There is no folder ${dirname(path)}.`);
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) throw new StartError(`${path} is not a file. Give a name such as proviso.zip.`);
  if (!overwrite) throw new StartError(`${path} exists already. Choose another name, or add --overwrite.`);
}

/** It does not migrate: the server that is running may be an older one. */
export async function backupCommand(path: string, { overwrite = false }): Promise<void> {
  const config = readConfig(process.env);
  checkPath(path, overwrite);
  if (!config.DATABASE_URL && !existsSync(sqlitePath(config))) throw nothingThere(config);
  // By itself a signal would end the process without its exit hook, which removes the unfinished archive.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const db = await connect(config, createLog(config.LOG_LEVEL));
  try {
    if ((await readLevel(db, config)).length === 0) throw nothingThere(config);
    const manifest = await writeBackup({ db, config, files: await openFileStore(config) }, path, { overwrite });
    console.log(`Backed up ${describeContents(manifest)} to ${path}.`);
    reportFileFaults(manifest.file_faults);
  } catch (cause) {
    throw explained('No backup was made', cause);
  } finally {
    await db.destroy();
  }
}

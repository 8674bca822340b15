import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '#contract/rules/durations';
import { now } from '../clock';
import type { Config } from '../config';
import type { Source } from './backup-entries';
import { writeBackup } from './write-backup';

/** No longer, because an account that has been closed since lives on in them. */
export const KEPT_DAYS = 30;
/** An upgrade that keeps failing makes one at each start. */
const MOST_BEFORE_UPGRADES = 3;
const OUR_NAME = /^before-(upgrade|restore)-[\dT-]+Z\.zip(\.\w+\.partial)?$/;

const folderOf = ({ PROVISO_DATA_DIR }: Config): string => join(PROVISO_DATA_DIR, 'backups');

/** Touches no file that somebody else has put there, or has renamed. */
export async function pruneBackups(config: Config): Promise<void> {
  const folder = folderOf(config);
  const names = (await readdir(folder).catch(() => [])).filter((name) => OUR_NAME.test(name));
  const beforeUpgrades = names.filter((name) => name.startsWith('before-upgrade') && name.endsWith('.zip'));
  const surplus = beforeUpgrades.toSorted().slice(0, -MOST_BEFORE_UPGRADES);
  for (const name of names) {
    const stats = await stat(join(folder, name)).catch(() => null);
    const lifetime = (name.endsWith('.partial') ? 1 : KEPT_DAYS) * DAY_MS;
    if (surplus.includes(name) || (stats && Date.now() - stats.mtimeMs > lifetime))
      await rm(join(folder, name), { force: true });
  }
}

/** A backup that Proviso makes by itself, in the data folder. Gives its path. */
export async function keepBackup(before: 'upgrade' | 'restore', source: Source): Promise<string> {
  const folder = folderOf(source.config);
  const path = join(folder, `before-${before}-${now().replace(/[:.]/g, '-')}.zip`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeBackup(source, path);
  await pruneBackups(source.config);
  return path;
}

import { stat } from 'node:fs/promises';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '#contract/rules/limits';
import { ReadError } from '#server/reading/read-error';

/** For a path given on the command line, before a worker opens it. */
export async function checkFile(path: string): Promise<void> {
  const stats = await stat(path).catch(() => null);
  if (!stats) throw new ReadError('not_found', 'There is no such file.');
  if (stats.isDirectory()) throw new ReadError('unsupported', 'This is a folder. Name the files inside it.');
  if (stats.size > MAX_FILE_BYTES) throw new ReadError('too_large', FILE_TOO_LARGE);
}

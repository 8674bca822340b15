import { FILE_EMPTY, FILE_TOO_LARGE, MAX_FILE_BYTES } from '#contract/rules/limits';
import { ReadError } from './read-error';
import type { ReadOptions, Reading } from './reading';

/** Reads a file of any supported format, which it recognises by content. Throws a `ReadError` for a fault of the file. */
export async function readDocument(bytes: Uint8Array, _options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length === 0) throw new ReadError('empty', FILE_EMPTY);
  if (bytes.length > MAX_FILE_BYTES) throw new ReadError('too_large', FILE_TOO_LARGE);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return (await import('./markup/read-markup')).readMarkup(file);
}

import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';

/** Entries are a name, and the content unless it is a folder, then any options of the writer. */
export async function zipOf(entries: [string, (string | Uint8Array)?, object?][], options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, content, own] of entries)
    await writer.add(
      name,
      content === undefined ? undefined : new Uint8ArrayReader(new Uint8Array(Buffer.from(content))),
      own,
    );
  return Buffer.from(await writer.close());
}

/** A copy with each place of one run of bytes, given in Latin-1, overwritten by another. */
export function patched(zip: Buffer, from: string, to: string) {
  return Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');
}

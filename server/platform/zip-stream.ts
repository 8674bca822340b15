import { PassThrough, Readable, Writable } from 'node:stream';

export interface ArchiveEntry {
  path: string;
  content: Readable;
  /** Stored as it is, for content that is compressed already. */
  isPacked?: boolean;
}

async function writeZip(entries: AsyncIterable<ArchiveEntry>, target: Writable): Promise<void> {
  const { ZipWriter } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const zip = new ZipWriter(Writable.toWeb(target), { useWebWorkers: false });
  for await (const { path, content, isPacked } of entries) {
    const source = Readable.toWeb(content) as ReadableStream;
    await zip.add(path, source, isPacked ? { level: 0 } : {}).finally(() => content.destroy());
  }
  await zip.close();
}

/** A ZIP64 archive, written only as fast as it is read. A fault breaks the stream off. */
export function zipStream(entries: AsyncIterable<ArchiveEntry>): Readable {
  const stream = new PassThrough();
  writeZip(entries, stream).catch((error: Error) => stream.destroy(error));
  return stream;
}

import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

const ABANDONED_AFTER_MS = 24 * 3600 * 1000;

/** A file that has arrived but belongs to no account yet. */
export interface ReceivedFile {
  id: string;
  name: string;
  size: number;
  sha256: string;
}

/** Originals lie unchanged under their ids. A user's file name never becomes part of a path. */
export interface FileStore {
  receive(content: Readable, name: string): Promise<ReceivedFile>;
  /** Once this resolves, the file outlives a power cut. */
  keep(accountId: string, fileId: string): Promise<void>;
  /** Drops a received file. Does nothing to one that was kept. */
  discard(fileId: string): Promise<void>;
  /** Where a received file lies until it is kept or discarded. */
  receivedPath(fileId: string): string;
  pathOf(accountId: string, fileId: string): string;
  remove(accountId: string, fileId: string): Promise<void>;
  removeAll(accountId: string): Promise<void>;
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export async function openFileStore(dataDir: string): Promise<FileStore> {
  const incoming = join(dataDir, 'incoming');
  const pathOf = (accountId: string, fileId: string): string => join(dataDir, 'files', accountId, fileId);
  const discard = (fileId: string): Promise<void> => rm(join(incoming, fileId), { force: true });

  await mkdir(incoming, { recursive: true });
  for (const id of await readdir(incoming)) {
    const stats = await stat(join(incoming, id)).catch(() => null);
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await discard(id);
  }

  return {
    pathOf,
    receivedPath: (fileId) => join(incoming, fileId),
    discard,
    remove: (accountId, fileId) => rm(pathOf(accountId, fileId), { force: true }),
    removeAll: (accountId) => rm(join(dataDir, 'files', accountId), { recursive: true, force: true, maxRetries: 3 }),
    async receive(content, name) {
      const id = randomUUID();
      const digest = createHash('sha256');
      const target = createWriteStream(join(incoming, id), { mode: 0o600 });
      async function* hashed(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
        for await (const chunk of chunks) {
          digest.update(chunk);
          yield chunk;
        }
      }
      try {
        await pipeline(content, hashed, target);
      } catch (error) {
        await discard(id);
        throw error;
      }
      return { id, name, size: target.bytesWritten, sha256: digest.digest('hex') };
    },
    async keep(accountId, fileId) {
      const path = pathOf(accountId, fileId);
      await flush(join(incoming, fileId), 'r+');
      await mkdir(dirname(path), { recursive: true });
      await rename(join(incoming, fileId), path);
      // Windows cannot open a folder, and journals the rename by itself.
      if (process.platform !== 'win32') await flush(dirname(path), 'r');
    },
  };
}

import { stat } from 'node:fs/promises';
import pLimit from 'p-limit';
import type { Failure } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '#contract/rules/limits';
import { ReadError } from '#server/reading/read-error';
import { createWorkerPool, DEFAULT_TIME_LIMIT_SECONDS, type WorkerPool } from '#server/workers/pool';
import { formatReport } from './report';

type Result = { file: string } & (Findings | { error: Failure });

async function analyseFile(pool: WorkerPool, file: string): Promise<Result> {
  try {
    const stats = await stat(file).catch(() => null);
    if (!stats) throw new ReadError('not_found', 'There is no such file.');
    if (stats.isDirectory()) throw new ReadError('unsupported', 'This is a folder. Name the files inside it.');
    if (stats.size > MAX_FILE_BYTES) throw new ReadError('too_large', FILE_TOO_LARGE);
    return { file, ...(await pool.run('analyseFile', { path: file })) };
  } catch (error) {
    const code = error instanceof ReadError ? error.code : 'failed';
    return { file, error: { code, message: error instanceof Error ? error.message : String(error) } };
  }
}

export async function analyseFiles(files: string[], { json }: { json?: boolean }): Promise<void> {
  const pool = createWorkerPool(DEFAULT_TIME_LIMIT_SECONDS);
  const limit = pLimit(pool.size);
  for (const pending of files.map((file) => limit(analyseFile, pool, file))) {
    const result = await pending;
    if ('error' in result) process.exitCode = 1;
    if (json) console.log(JSON.stringify(result));
    else if ('error' in result) console.error(`${result.file}: ${result.error.message}\n`);
    else console.log(formatReport(result.file, result));
  }
  await pool.close();
}

import pLimit from 'p-limit';
import type { Failure } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { ReadError } from '#server/reading/read-error';
import { createWorkerPool, DEFAULT_TIME_LIMIT_SECONDS, type WorkerPool } from '#server/workers/pool';
import { checkFile } from './check-file';
import { formatReport } from './report';

type Result = { file: string } & (Findings | { error: Failure });

type Analyser = (path: string) => Promise<Findings>;

/** The model's code, and the settings' schemas, are loaded only for those who use a model. */
async function chooseAnalyser(pool: WorkerPool): Promise<Analyser> {
  const config = process.env.MODEL_PROVIDER && (await import('#server/platform/config')).readModelConfig(process.env);
  if (!config) return (path) => pool.run('analyseFile', { path });
  const model = (await import('#server/platform/language-model')).connectLanguageModel(config);
  const { addSecondOpinion } = await import('#server/second-opinion/second-opinion');
  return async (path) => {
    const { document } = await pool.run('read', { path });
    return addSecondOpinion(model, document, null, await pool.run('analyseText', { document, range: null }));
  };
}

async function analyseFile(analyser: Analyser, file: string): Promise<Result> {
  try {
    await checkFile(file);
    return { file, ...(await analyser(file)) };
  } catch (error) {
    const code = error instanceof ReadError ? error.code : 'failed';
    return { file, error: { code, message: error instanceof Error ? error.message : String(error) } };
  }
}

export async function analyseFiles(files: string[], { json }: { json?: boolean }): Promise<void> {
  const pool = createWorkerPool(DEFAULT_TIME_LIMIT_SECONDS);
  const analyser = await chooseAnalyser(pool);
  const limit = pLimit(pool.size);
  for (const pending of files.map((file) => limit(analyseFile, analyser, file))) {
    const result = await pending;
    if ('error' in result) process.exitCode = 1;
    if (json) console.log(JSON.stringify(result));
    else if ('error' in result) console.error(`${result.file}: ${result.error.message}\n`);
    else console.log(formatReport(result.file, result));
  }
  await pool.close();
}

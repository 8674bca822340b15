import { basename } from 'node:path';
import type { ImportPreview } from '#contract/imports';
import { planImport } from '#server/features/imports/plan-import';
import { readList, type EntityList } from '#server/features/imports/read-list';
import { Refusal, StartError } from '#server/platform/errors';
import { ReadError } from '#server/reading/read-error';
import type { Sheet } from '#server/reading/sheets/workbook';
import { createWorkerPool, DEFAULT_TIME_LIMIT_SECONDS } from '#server/workers/pool';
import { checkFile } from './check-file';
import { choicesOf, type ImportOptions } from './import-options';
import { openQuestions, reportAsJson, reportInWords } from './import-report';

async function readSheets(path: string): Promise<Sheet[]> {
  await checkFile(path);
  const pool = createWorkerPool(DEFAULT_TIME_LIMIT_SECONDS);
  return pool.run('readSheets', { path }).finally(() => pool.close());
}

function assertHasNames({ columns }: EntityList): void {
  if (columns.some(({ target }) => target === 'entity_name')) return;
  const found = columns.map(({ letter, heading }) => `${letter} (${heading})`).join(', ');
  throw new StartError(
    `No column was recognised as the entities’ names, among ${found}. Choose it with --columns A=entity_name, and add --header-row 0 if the list has no headings.`,
  );
}

async function run(file: string, options: ImportOptions): Promise<ImportPreview> {
  const choices = choicesOf(options);
  const list = readList(await readSheets(file), choices);
  assertHasNames(list);
  if (options.dryRun) return planImport(list, []).preview;
  const questions = openQuestions(list);
  if (questions.length > 0) throw new StartError(['Nothing was imported.', ...questions].join('\n'));
  return (await import('./import-account')).importIntoAccount(list, basename(file), options);
}

export async function importEntitiesCommand(file: string, options: ImportOptions): Promise<void> {
  try {
    const preview = await run(file, options);
    console.log((options.json ? reportAsJson : reportInWords)(preview, options.dryRun ?? false));
  } catch (error) {
    if (!(error instanceof ReadError || error instanceof Refusal)) throw error;
    const hasBadRows = error instanceof Refusal && error.details.code === 'row_errors';
    const advice = hasBadRows ? ' Add --skip-errors to import the other rows, or --dry-run to list every error.' : '';
    throw new StartError(`${file}: ${error.message}${advice}`);
  }
}

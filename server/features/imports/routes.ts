import type { importCalls, ImportChoices } from '#contract/imports';
import { Refusal } from '#server/platform/errors';
import type { FormContext, Handlers } from '#server/platform/http/handlers';
import { ReadError } from '#server/reading/read-error';
import { commitImport } from './commit-import';
import { planImport } from './plan-import';
import { readList, type EntityList } from './read-list';
import { listStoredEntities } from './store';

async function readUpload({ workers, files, file }: FormContext, choices: ImportChoices): Promise<EntityList> {
  try {
    return readList(await workers.run('readSheets', { path: files.receivedPath(file.id) }), choices);
  } catch (error) {
    throw error instanceof ReadError ? new Refusal(400, error.message, { code: error.code, field: 'file' }) : error;
  }
}

export const importRoutes: Handlers<typeof importCalls> = {
  async '/api/import/entities/preview'(context, choices) {
    const list = await readUpload(context, choices);
    return planImport(list, await listStoredEntities(context.db, context.actor.accountId)).preview;
  },

  async '/api/import/entities/commit'(context, choices) {
    const list = await readUpload(context, choices);
    const options = { fileName: context.file.name, skipErrors: choices.skip_errors };
    return { status: 'success', counts: (await commitImport(context.db, context.actor, list, options)).counts };
  },
};

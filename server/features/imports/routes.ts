import type { importCalls } from '#contract/imports';
import type { ropaImportCalls } from '#contract/ropa-imports';
import { Refusal } from '#server/platform/errors';
import type { FormContext, Handlers } from '#server/platform/http/handlers';
import { ReadError } from '#server/reading/read-error';
import type { Sheet } from '#server/reading/sheets/workbook';
import { commitImport } from './commit-import';
import { planImport } from './plan-import';
import { readList } from './read-list';
import { commitRegister } from './ropa/commit-register';
import { planRegister } from './ropa/plan-register';
import { readRegisterFile } from './ropa/read-register-file';
import { readAccount } from './ropa/store';
import { listStoredEntities } from './store';

async function readUpload({ workers, files, file }: FormContext): Promise<Sheet[]> {
  try {
    return await workers.run('readSheets', { path: files.receivedPath(file.id) });
  } catch (error) {
    throw error instanceof ReadError ? new Refusal(400, error.message, { code: error.code, field: 'file' }) : error;
  }
}

export const importRoutes: Handlers<typeof importCalls & typeof ropaImportCalls> = {
  async '/api/import/entities/preview'(context, choices) {
    const list = readList(await readUpload(context), choices);
    return planImport(list, await listStoredEntities(context.db, context.actor.accountId)).preview;
  },

  async '/api/import/entities/commit'(context, choices) {
    const list = readList(await readUpload(context), choices);
    const options = { fileName: context.file.name, skipErrors: choices.skip_errors };
    return { status: 'success', counts: (await commitImport(context.db, context.actor, list, options)).counts };
  },

  async '/api/import/ropa/preview'(context, choices) {
    const register = readRegisterFile(await readUpload(context), choices);
    return planRegister(register, await readAccount(context.db, context.actor.accountId)).preview;
  },

  async '/api/import/ropa/commit'(context, choices) {
    const register = readRegisterFile(await readUpload(context), choices);
    const options = { fileName: context.file.name, skipErrors: choices.skip_errors };
    return { status: 'success', counts: (await commitRegister(context.db, context.actor, register, options)).counts };
  },
};

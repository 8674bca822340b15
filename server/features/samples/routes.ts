import type { sampleCalls } from '#contract/samples';
import { removeFiles } from '#server/platform/file-records';
import type { Handlers } from '#server/platform/http/handlers';
import { loadSamples } from './load-samples';
import { removeSamples } from './remove-samples';

export const sampleRoutes: Handlers<typeof sampleCalls> = {
  async '/api/sample_data/load'(context) {
    await loadSamples(context);
    return { status: 'created' };
  },

  async '/api/sample_data/remove'(context) {
    await removeFiles(context, context.actor.accountId, (tx) => removeSamples(tx, context.actor));
    return { status: 'deleted' };
  },
};

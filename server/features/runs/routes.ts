import type { runCalls } from '#contract/runs';
import { correctPlace } from '#server/features/corrections/correct-place';
import { getEntityDpa } from '#server/features/dpas/get-analysis';
import { cancelTakeovers } from '#server/features/dpas/move-dpa';
import { chosenRange } from '#server/features/dpas/page-range';
import { addDpa, analyseAgain } from '#server/features/dpas/request-analysis';
import { findAnalysis, listRuns } from '#server/features/dpas/store';
import { setActiveDpa } from '#server/features/entities/save-entity';
import { getEntity } from '#server/features/entities/store';
import { write } from '#server/platform/database/write';
import { found } from '#server/platform/errors';
import { removeFiles, storeFile } from '#server/platform/file-records';
import type { Handlers } from '#server/platform/http/handlers';
import { activateDpa } from './activate-dpa';
import { analysePastedText } from './analyse-pasted-text';
import { compareFindings } from './compare-findings';
import { removeDpa } from './remove-dpa';

export const runRoutes: Handlers<typeof runCalls> = {
  async '/api/entity/update_re_run'(context, input) {
    const { accountId } = context.actor;
    await write(context.db, accountId, async (tx) => {
      const dpa = await getEntityDpa(tx, accountId, input);
      await analyseAgain(tx, context, dpa, { range: chosenRange(input, dpa.page_count) });
    });
    return { status: 'updated' };
  },

  async '/api/update_dpa'(context, ids) {
    const { accountId } = context.actor;
    await write(context.db, accountId, async (tx) => analyseAgain(tx, context, await getEntityDpa(tx, accountId, ids)));
    return { status: 'updated' };
  },

  async '/api/entity/upload_specified_dpa_text'(context, input) {
    await analysePastedText(context, input);
    return { status: 'updated' };
  },

  async '/api/entity/upload_updated_dpa'(context, { entity_id, set_as_active_dpa }) {
    const { accountId } = context.actor;
    const becomesActive = set_as_active_dpa === 'true';
    const dpa_id = await storeFile(context, accountId, context.file, async (tx) => {
      const entity = await getEntity(tx, accountId, entity_id);
      if (becomesActive) await cancelTakeovers(tx, accountId, entity.id);
      const isOnly = !entity.active_dpa_id;
      const id = await addDpa(tx, context, { entityId: entity.id, becomesActive: becomesActive || isOnly });
      if (isOnly) await setActiveDpa(tx, context.actor, entity, { id, file_name: context.file.name });
      return id;
    });
    return { status: 'success', dpa_id };
  },

  async '/api/entity/update_dpa_info'({ db, actor }, request) {
    await write(db, actor.accountId, (tx) =>
      request.field_to_update === 'set_as_active_dpa'
        ? activateDpa(tx, actor, request)
        : correctPlace(tx, actor, request),
    );
    return { status: 'updated' };
  },

  async '/api/entity/delete_dpa'(context, ids) {
    await removeFiles(context, context.actor.accountId, (tx) => removeDpa(tx, context.actor, ids));
    return { status: 'deleted' };
  },

  async '/api/entity/get_dpa_runs'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    return { runs: await listRuns(db, actor.accountId, entity.id) };
  },

  async '/api/entity/compare_dpa_runs'({ db, actor }, { before_id, after_id }) {
    const before = found(await findAnalysis(db, actor.accountId, before_id), 'analysis');
    const after = found(await findAnalysis(db, actor.accountId, after_id), 'analysis');
    return { differences: compareFindings(before.findings, after.findings) };
  },
};

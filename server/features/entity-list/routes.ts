import type { entityListCalls } from '#contract/entity-list';
import { updateEntity } from '#server/features/entities/save-entity';
import { getEntity } from '#server/features/entities/store';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { exportEntities } from './export-entities';
import { listApplicableLaws, listEntities } from './list-entities';

export const entityListRoutes: Handlers<typeof entityListCalls> = {
  '/api/entity/get_all': ({ db, actor }, query) => listEntities(db, actor.accountId, query),

  async '/api/entity/get_applicable_laws'({ db, actor }) {
    return { applicable_laws: await listApplicableLaws(db, actor.accountId) };
  },

  async '/api/entity/export_excel'({ db, actor }, filter) {
    const { entities } = await listEntities(db, actor.accountId, filter);
    return exportEntities(entities);
  },

  async '/api/entity/update_many'({ db, actor }, { entity_ids, update_data }) {
    await write(db, actor.accountId, async (tx) => {
      for (const id of entity_ids) await updateEntity(tx, actor, await getEntity(tx, actor.accountId, id), update_data);
    });
    return { status: 'updated' };
  },
};

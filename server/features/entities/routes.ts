import type { entityCalls } from '#contract/entities';
import { listDpas } from '#server/features/dpas/store';
import { write } from '#server/platform/database/write';
import { assertUnchanged } from '#server/platform/errors';
import { entityHistory } from '#server/platform/history';
import type { Handlers } from '#server/platform/http/handlers';
import { getEntityInfo } from './get-entity-info';
import { updateEntity } from './save-entity';
import { getEntity, listEntities } from './store';

export const entityRoutes: Handlers<typeof entityCalls> = {
  '/api/entity/get_all': ({ db, actor }, query) => listEntities(db, actor.accountId, query),

  '/api/entity/get_entity_info': ({ db, actor }, { entity_id }) => getEntityInfo(db, actor.accountId, entity_id),

  async '/api/entity/update_entity_info'({ db, actor }, { entity_id, field_to_update, update_data, previous_data }) {
    await write(db, actor.accountId, async (tx) => {
      const entity = await getEntity(tx, actor.accountId, entity_id);
      assertUnchanged(field_to_update, previous_data, entity[field_to_update]);
      await updateEntity(tx, actor, entity, { [field_to_update]: update_data });
    });
    return { status: 'updated' };
  },

  async '/api/entity/get_history'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    const dpaIds = (await listDpas(db, actor.accountId, entity.id)).map(({ id }) => id);
    return { history: await entityHistory(db, actor.accountId, entity.id, dpaIds) };
  },
};

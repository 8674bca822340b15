import type { entityCalls } from '#contract/entities';
import { listDpas } from '#server/features/dpas/store';
import { followingParty } from '#server/features/entity-ropa/follow-party';
import { write } from '#server/platform/database/write';
import { removeFiles } from '#server/platform/file-records';
import { entityHistory } from '#server/platform/history';
import type { Handlers } from '#server/platform/http/handlers';
import { assertAsSeen } from './assert-as-seen';
import { deleteEntity } from './delete-entity';
import { getEntityInfo } from './get-entity-info';
import { createEntity, updateEntity } from './save-entity';
import { fieldsOf, getEntity } from './store';

export const entityRoutes: Handlers<typeof entityCalls> = {
  async '/api/entity/new_entity'({ db, actor }, fields) {
    return { status: 'success', entity_id: await write(db, actor.accountId, (tx) => createEntity(tx, actor, fields)) };
  },

  '/api/entity/get_entity_info': ({ db, actor }, { entity_id }) => getEntityInfo(db, actor.accountId, entity_id),

  async '/api/entity/update_entity_info'({ db, actor }, { entity_id, field_to_update, update_data, previous_data }) {
    const [changes, seen] =
      field_to_update === 'several'
        ? [update_data, previous_data]
        : [{ [field_to_update]: update_data }, { [field_to_update]: previous_data }];
    await write(db, actor.accountId, async (tx) => {
      const entity = await getEntity(tx, actor.accountId, entity_id);
      assertAsSeen(changes, seen, fieldsOf(entity));
      await followingParty(tx, actor, entity.id, () => updateEntity(tx, actor, entity, changes));
    });
    return { status: 'updated' };
  },

  async '/api/entity/delete_entity'(context, { entity_id }) {
    await removeFiles(context, context.actor.accountId, (tx) => deleteEntity(tx, context.actor, entity_id));
    return { status: 'deleted' };
  },

  async '/api/entity/get_history'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    const dpaIds = (await listDpas(db, actor.accountId, entity.id)).map(({ id }) => id);
    return { history: await entityHistory(db, actor.accountId, entity.id, dpaIds) };
  },
};

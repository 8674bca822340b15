import type { entityRopaCalls } from '#contract/entity-ropa';
import { getEntity, type EntityRow } from '#server/features/entities/store';
import { exportRecords } from '#server/features/ropa/exports/working-copy';
import { readAccountRopa } from '#server/features/ropa/read-account-ropa';
import { deleteRecord } from '#server/features/ropa/save-record';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context, Handlers } from '#server/platform/http/handlers';
import { changeRopa, confirmAsSeen } from './change-ropa';
import { startRecord } from './follow-party';
import { getRopa } from './get-ropa';
import { requestDraft } from './request-draft';
import { chooseSide, getSide } from './store';

function writeTo<Result>(
  { db, actor }: Context,
  entityId: string,
  work: (tx: Tx, entity: EntityRow) => Promise<Result>,
): Promise<Result> {
  return write(db, actor.accountId, async (tx) => work(tx, await getEntity(tx, actor.accountId, entityId)));
}

export const entityRopaRoutes: Handlers<typeof entityRopaCalls> = {
  '/api/entity/ropa/get_entity_ropa': async ({ db, actor }, { entity_id, side }) =>
    getRopa(db, await getEntity(db, actor.accountId, entity_id), side),

  async '/api/entity/ropa/get_entity_ropa_file'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    const { records } = await getRopa(db, entity);
    if (records.length === 0) throw new Refusal(409, 'This entity has no record of processing yet.');
    return exportRecords(db, actor, records, `ROPA ${entity.entity_name}`);
  },

  async '/api/entity/ropa/create_entity_ropa'(context, { entity_id, side }) {
    const { id } = await writeTo(context, entity_id, (tx, entity) =>
      startRecord(tx, context.actor, entity, chooseSide(entity, side)),
    );
    return { status: 'success', ropa_id: id };
  },

  async '/api/entity/ropa/create_entity_ropa_with_gen_ai'(context, { entity_id, side }) {
    await writeTo(context, entity_id, (tx, entity) => requestDraft(tx, context, entity, side));
    return { status: 'success', ropa_ai_processing: true };
  },

  async '/api/entity/ropa/create_missing_entity_ropas'(context) {
    const { accountId } = context.actor;
    return write(context.db, accountId, async (tx) => {
      const { draftable } = await readAccountRopa(tx, accountId);
      for (const id of draftable) await requestDraft(tx, context, await getEntity(tx, accountId, id));
      return { status: 'success', entities: draftable.length };
    });
  },

  async '/api/entity/ropa/update_entity_ropa'(context, change) {
    await writeTo(context, change.entity_id, (tx, entity) => changeRopa(tx, context.actor, entity, change));
    return { status: 'updated' };
  },

  async '/api/entity/ropa/confirm_entity_ropa'(context, { entity_id, side, previous_data }) {
    await writeTo(context, entity_id, async (tx, entity) =>
      confirmAsSeen(tx, context.actor, await getSide(tx, entity, chooseSide(entity, side)), previous_data),
    );
    return { status: 'updated' };
  },

  async '/api/entity/ropa/delete_entity_ropa'(context, { entity_id, side }) {
    await writeTo(context, entity_id, async (tx, entity) =>
      deleteRecord(tx, context.actor, await getSide(tx, entity, side ?? chooseSide(entity, side))),
    );
    return { status: 'deleted' };
  },
};

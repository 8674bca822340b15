import type { insightCalls } from '#contract/insights';
import { createDraft } from '#server/features/notifications/drafts/create-draft';
import { addEntities } from '#server/features/notifications/recipients/add-entities';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { getOverview } from './count-answers';
import { exportInsight, exportShortfalls } from './export-insights';
import { listIds, listInsight } from './list-insight';
import { listShortfalls } from './list-shortfalls';
import { selectAnswering } from './store';

export const insightRoutes: Handlers<typeof insightCalls> = {
  async '/api/insights/get_data'({ db, actor: { accountId } }, { insight_id }) {
    if (insight_id === 'insights_count') return { insights_count: (await getOverview(db, accountId)).insights_count };
    const { ids, periods } = await listIds(db, accountId, insight_id);
    return { [insight_id]: ids, entity_id_time_periods: periods };
  },

  '/api/insights/get_overview': ({ db, actor }) => getOverview(db, actor.accountId),
  '/api/insights/get_list': ({ db, actor }, query) => listInsight(db, actor.accountId, query),
  '/api/insights/get_shortfalls': ({ db, actor }, query) => listShortfalls(db, actor.accountId, query),

  async '/api/insights/export_excel'({ db, actor }, filter) {
    return exportInsight(filter, (await listInsight(db, actor.accountId, filter)).entities);
  },

  async '/api/insights/export_shortfalls'({ db, actor }, query) {
    return exportShortfalls(query.term, await listShortfalls(db, actor.accountId, query));
  },

  '/api/insights/notify': ({ db, actor }, { notification_name, notification_category, ...filter }) =>
    write(db, actor.accountId, async (tx) => {
      const entities = await selectAnswering(tx, actor.accountId, filter).select('id').execute();
      if (entities.length === 0) throw new Refusal(409, 'This list is empty, so there is nobody to notify.');
      const notification_id = await createDraft(tx, actor, { notification_name, notification_category });
      await addEntities(
        tx,
        actor,
        notification_id,
        entities.map(({ id }) => id),
      );
      return { status: 'created' as const, notification_id };
    }),
};

import type { insightCalls } from '#contract/insights';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { countAnswers, getOverview } from './count-answers';
import { exportInsight, exportShortfalls } from './export-insights';
import { listIds, listInsight } from './list-insight';
import { listShortfalls } from './list-shortfalls';
import { countAudiences, notify } from './notify';

export const insightRoutes: Handlers<typeof insightCalls> = {
  async '/api/insights/get_data'({ db, actor: { accountId } }, { insight_id }) {
    if (insight_id === 'insights_count') return countAnswers(db, accountId);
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

  '/api/insights/count_audiences': ({ db, actor }, filter) => countAudiences(db, actor.accountId, filter),

  async '/api/insights/notify'({ db, actor }, input) {
    return { status: 'created', notification_id: await write(db, actor.accountId, (tx) => notify(tx, actor, input)) };
  },
};

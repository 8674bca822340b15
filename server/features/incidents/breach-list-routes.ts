import type { breachListCalls } from '#contract/breach-list';
import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';
import type { Handlers } from '#server/platform/http/handlers';
import { getBreachList } from './breach-list';
import { exportBreachList } from './export-breach-list';

export const breachListRoutes: Handlers<typeof breachListCalls> = {
  '/api/get_breach_notification_list': ({ db, actor }, query) => getBreachList(db, actor.accountId, query),

  async '/api/get_breach_notification_excel'({ db, actor }) {
    const everyone = { txt: '', recordsPerPage: DEFAULT_RECORDS_PER_PAGE };
    return exportBreachList(await getBreachList(db, actor.accountId, everyone));
  },
};

import type { auditCalls } from '#contract/audit';
import type { Handlers } from '#server/platform/http/handlers';
import { exportEvents } from './export-events';
import { countEvents, listActors, listEvents } from './store';

export const auditRoutes: Handlers<typeof auditCalls> = {
  async '/api/audit/get_events'({ db, actor }, { page, recordsPerPage: limit, ...filter }) {
    return {
      total: await countEvents(db, actor.accountId, filter),
      events: await listEvents(db, actor.accountId, filter, { limit, offset: (page - 1) * limit }),
    };
  },

  async '/api/audit/get_actors'({ db, actor }) {
    return { actors: await listActors(db, actor.accountId) };
  },

  '/api/audit/export_excel': exportEvents,
};

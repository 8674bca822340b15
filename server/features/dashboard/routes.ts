import type { dashboardCalls } from '#contract/dashboard';
import type { Handlers } from '#server/platform/http/handlers';
import { getDashboard } from './get-dashboard';

export const dashboardRoutes: Handlers<typeof dashboardCalls> = {
  '/api/dashboard/get_data': ({ db, actor }) => getDashboard(db, actor),
};

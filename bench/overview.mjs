// Times the screens that count across all contracts, at 10,000 entities against 1,000.
import { compareSizes } from './support/compare-sizes.mjs';

const incidents = new Map();

/** A fifth of the entities are customers. The first round records the incident, so this request comes last. */
async function dashboardInBreach(call) {
  const breach = { aware_at: new Date().toISOString(), time_zone: 'Europe/Berlin', affected: 'all' };
  if (!incidents.has(call)) incidents.set(call, await call('/api/incident/new', breach));
  return call('/api/dashboard/get_data');
}

await compareSizes(
  {
    Dashboard: (call) => call('/api/dashboard/get_data'),
    'Insight counts': (call) => call('/api/insights/get_overview'),
    'A page of an insight': (call) => call('/api/insights/get_list', { insight_id: 'includes_SSC', page: 1 }),
    'A page of all action items': (call) => call('/api/action_items/get_list', { list: 'all', page: 1 }),
    'A page of shortfalls': (call) => call('/api/insights/get_shortfalls', { term: 'breach_notice', page: 1 }),
    'A page of action items': (call) =>
      call('/api/action_items/get_list', { list: 'unreviewed_analysis_list', page: 1 }),
    'Dashboard in a breach of all customers': dashboardInBreach,
  },
  { rounds: 50, mostRatio: 10 },
);

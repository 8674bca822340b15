import { z } from 'zod';
import { actionItem, itemCounts } from './action-items';
import type { CallTable } from './call';
import { calendarDate } from './fields';
import { clauseStatus } from './findings';
import { flagLevel } from './flags';
import { CLAUSE_IDS } from './rules/clauses';
import { destinationCount } from './transfers';

const placeCount = z.object({ country: z.string(), count: z.int() });
export type PlaceCount = z.infer<typeof placeCount>;

const dashboard = z.object({
  updating: z.boolean().describe('Whether the DPA of any entity is being analysed.'),
  entities: z.object({ total: z.int(), customers: z.int(), vendors: z.int(), both: z.int(), samples: z.int() }),
  action_items: itemCounts,
  pressing_items: z.array(actionItem).describe('The first few of those that are overdue, or due within a week.'),
  clause_coverage: z.record(z.enum(CLAUSE_IDS), z.record(clauseStatus, z.int())),
  entities_by_worst_flag: z.record(flagLevel, z.int()),
  awaited_notices: z.array(
    z.object({ notification_id: z.string(), notification_name: z.string(), waiting: z.int(), objected: z.int() }),
  ),
  assessments: z.object({
    total: z.int(),
    unfinished: z.int().describe('Without a document.'),
    next_reviews: z.array(z.object({ dpia_id: z.string(), name: z.string(), review_date: calendarDate })),
  }),
  transfer_destinations: z.array(destinationCount).describe('Of the records of processing, the commonest first.'),
  governing_laws: z.array(placeCount).describe('The commonest first.'),
});
export type Dashboard = z.infer<typeof dashboard>;

export const dashboardCalls = {
  '/api/dashboard/get_data': {
    summary: 'Read the dashboard’s figures. Those about entities count the active ones',
    access: 'read_only',
    input: z.object({
      dashboard_items_to_get: z.array(z.string().max(50)).max(50).optional().describe('All are given.'),
    }),
    output: dashboard,
  },
} as const satisfies CallTable;

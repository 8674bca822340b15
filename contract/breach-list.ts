import { z } from 'zod';
import type { CallTable } from './call';
import { exportedFile, line, nothing, paging, role } from './fields';
import { evidence, period } from './findings';
import { namedEntity } from './notifications-recipients';

/** What an entity's active DPA says of the time to report a breach, with corrections applied. */
const breachTerm = z.object({
  contract: z.enum(['read', 'unread', 'no_contract']),
  time_period: period.nullable().describe('Null means without undue delay.'),
  trigger: z.string().nullable().describe('awareness, confirmation, suspicion or occurrence.'),
  tags: z.array(z.string()),
});
export type BreachTerm = z.infer<typeof breachTerm>;

const termSource = z.object({
  dpa_id: z.string(),
  text_id: z.string(),
  evidence: evidence.nullable(),
  correction: z.object({ by: z.string(), reason: z.string() }).nullable(),
});
export type TermSource = z.infer<typeof termSource>;

const breachContact = z.object({
  contact_id: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  is_breach_contact: z.boolean().describe('False for a point of contact who stands in.'),
});
export type BreachContact = z.infer<typeof breachContact>;

export const breachEntity = namedEntity.extend({
  user_role: role,
  term: breachTerm,
  source: termSource.nullable(),
  contacts: z.array(breachContact),
});
export type BreachEntity = z.infer<typeof breachEntity>;

export const breachListCalls = {
  '/api/get_breach_notification_list': {
    summary: 'List the active customers to tell of a breach, those with the least time first',
    access: 'read_only',
    input: z.object({ txt: line().default('').describe('Part of a name.'), ...paging }),
    output: z.object({
      list_of_entitys: z.array(breachEntity),
      total: z.int().describe('Of those that match `txt`. The other figures ignore it.'),
      no_customers: z.int(),
      no_entities_missing_role: z.int(),
      entities_missing_role: z.array(namedEntity),
      archived_customers: z.array(namedEntity).describe('Not on the list, though we may still hold their data.'),
      entities_missing_address: z.array(namedEntity),
      entities_missing_terms: z.array(namedEntity).describe('With no contract, or one that has not been read.'),
    }),
  },
  '/api/get_breach_notification_excel': {
    summary: 'Export that list as a workbook, with sheets of the entities that have no role and of archived customers',
    access: 'read_only',
    costly: true,
    input: nothing,
    output: exportedFile,
  },
} as const satisfies CallTable;

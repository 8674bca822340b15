import { z } from 'zod';
import { breachEntity } from './breach-list';
import type { CallTable } from './call';
import { historyEntry } from './entities';
import { exportedFile, instant, line, lines, nothing, paging, recordId, requiredLine, status } from './fields';
import { controllerDuty, customerDuty, moment, notNotifiedOutcome, tally, toldOutcome } from './incident-duties';
import { namedEntity } from './notifications-recipients';
import { documentFormat } from './reviews';
import { byId } from './rules/by-id';
import { FACTS, PARTY_IDS } from './rules/incident-parts';
import { STAGES } from './rules/notifications';
import { isTimeZone } from './rules/time-zones';

export const incidentFields = z.object({
  incident_name: requiredLine('Enter a name'),
  aware_at: moment.describe('When it became reasonably certain that personal data was compromised.'),
  suspected_at: moment.nullable(),
  occurred_at: moment.nullable(),
  time_zone: line(64)
    .refine(isTimeZone, 'Choose a time zone such as Europe/Berlin')
    .meta({ examples: ['Europe/Berlin'], description: 'Times are shown in it, and its weekends count.' }),
  controller_eu: z.boolean(),
  controller_uk: z.boolean(),
  source_entity_id: recordId('entity').nullable(),
  source_aware_at: moment.nullable(),
  ...byId(FACTS, () => lines(5000)),
});
export type IncidentFields = z.infer<typeof incidentFields>;

const affected = z
  .union([z.array(recordId('entity')).max(10_000), z.literal('all')], 'Give a list of ids, or "all"')
  .describe('"all" is every active customer.');
export type Affected = z.infer<typeof affected>;

const noticeKind = z.enum(['first', 'follow_up']);
const notice = z.object({
  notification_id: z.string(),
  notification_name: z.string(),
  kind: noticeKind,
  stage: z.enum(STAGES),
  created_at: instant,
  is_moving: z.boolean().describe('Whether an email is on its way to the mail server.'),
  is_other: z.boolean().describe('Written under Notifications, and then counted towards the incident.'),
});
export type IncidentNotice = z.infer<typeof notice>;

const otherNotice = notice.pick({ notification_id: true, notification_name: true, stage: true }).extend({
  customers: z.int().describe('Those still to tell whom it has reached, or for whom it is queued.'),
});
export type OtherNotice = z.infer<typeof otherNotice>;

const head = { incident_id: z.string(), closed_at: instant.nullable() };

const incident = incidentFields.extend({
  ...head,
  created_at: instant,
  duties: z.array(controllerDuty),
  customers: z.array(customerDuty).describe('Those still to tell first, by deadline.'),
  total: z.int().describe('Of customers that match `txt`.'),
  customer_tally: tally,
  to_draft: z.int().describe('Customers still to tell, and for whom no email waits in a queue.'),
  without_address: z.array(namedEntity).describe('Among those still to tell.'),
  missing_role: z.array(namedEntity).describe('Not on the incident, and perhaps customers.'),
  archived: z.array(namedEntity).describe('Archived customers who are not on it, and whose data we may still hold.'),
  left_out: z.array(namedEntity).describe('Customers who are not on an incident that was said to affect all.'),
  source: breachEntity.extend({ due_at: instant.nullable().describe('When it had to tell us.') }).nullable(),
  notices: z.array(notice),
  noticed_facts: z.partialRecord(z.enum(FACTS), z.string()).describe('Typed into its notices, and not in the record.'),
  other_notices: z.array(otherNotice).describe('Recent breach notices that count towards no incident.'),
  before_closing: z.array(z.string()).describe('What must be done first, in sentences.'),
});
export type Incident = z.infer<typeof incident>;

const listed = incidentFields
  .pick({ incident_name: true, aware_at: true, time_zone: true })
  .extend({ ...head, tally: tally.describe('Of all its duties.') });
export type ListedIncident = z.infer<typeof listed>;

const one = z.object({ incident_id: recordId('incident') });
const ofOutcome = one.extend({
  outcome: z.discriminatedUnion('kind', [toldOutcome, notNotifiedOutcome]).nullable().describe('Null withdraws it.'),
  previous_data: instant.nullish().describe('The `recorded_at` last seen. If it has changed since: 409.'),
});
export const reopening = z.object({ reason: lines().min(1, 'Give the reason') });

export const incidentCalls = {
  '/api/incident/list': {
    summary: 'List the incidents: the open ones first, and then the latest',
    access: 'read_only',
    input: nothing,
    output: z.object({ incidents: z.array(listed) }),
  },
  '/api/incident/new': {
    summary: 'Record an incident, which starts its clocks',
    access: 'user',
    input: incidentFields.partial().required({ aware_at: true, time_zone: true }).extend({ affected }),
    output: z.object({ incident_id: z.string() }),
  },
  '/api/incident/get': {
    summary: 'Get an incident, with each deadline and who has been told',
    access: 'read_only',
    input: one.extend({ txt: line().default('').describe('Part of a customer’s name.'), ...paging }),
    output: incident,
  },
  '/api/incident/edit': {
    summary: 'Change the record of an open incident',
    access: 'user',
    input: one.extend({
      update_data: incidentFields.partial(),
      previous_data: incidentFields.partial().optional().describe('The values last seen. If one has changed: 409.'),
    }),
    output: status('updated'),
  },
  '/api/incident/add_customers': {
    summary: 'Add affected customers',
    access: 'user',
    input: one.extend({ affected }),
    output: status('added'),
  },
  '/api/incident/remove_customer': {
    summary: 'Take off a customer who was added by mistake, and to whom no notice has been queued',
    access: 'user',
    input: one.extend({ entity_id: recordId('entity') }),
    output: status('removed'),
  },
  '/api/incident/record_outcome': {
    summary: 'Record that someone was told outside Proviso, or a decision not to notify them',
    access: 'user',
    input: z.discriminatedUnion('party', [
      ofOutcome.extend({ party: z.literal('customer'), entity_id: recordId('entity') }),
      ofOutcome.extend({ party: z.literal('remaining_customers') }),
      ofOutcome.extend({ party: z.enum(PARTY_IDS) }),
    ]),
    output: status('recorded'),
  },
  '/api/incident/draft_notice': {
    summary: 'Draft the notice to the customers still to tell, or a follow-up to those told. An unsent draft is reused',
    access: 'user',
    input: one.extend({ kind: noticeKind.default('first') }),
    output: z.object({ notification_id: z.string() }),
  },
  '/api/incident/count_notice': {
    summary: 'Count a breach notice that was written under Notifications towards the incident, or undo that',
    access: 'user',
    input: one.extend({ notification_id: recordId('notification'), counts: z.boolean().default(true) }),
    output: status('updated'),
  },
  '/api/incident/close': {
    summary: 'Close an incident whose duties are all settled, and keep its contracts’ terms as they stand',
    access: 'user',
    input: one,
    output: status('closed'),
  },
  '/api/incident/reopen': {
    summary: 'Reopen a closed incident',
    access: 'user',
    input: one.extend(reopening.shape),
    output: status('reopened'),
  },
  '/api/incident/delete': {
    summary: 'Delete an incident, such as a drill. Its history and its notices stay',
    access: 'admin',
    input: one,
    output: status('deleted'),
  },
  '/api/incident/get_history': {
    summary: 'List the changes to an incident, newest first',
    access: 'read_only',
    input: one,
    output: z.object({ history: z.array(historyEntry) }),
  },
  '/api/incident/export': {
    summary: 'Export the whole record of an incident, for printing or for an authority',
    access: 'read_only',
    costly: true,
    input: one.extend({ format: documentFormat }),
    output: exportedFile,
  },
} as const satisfies CallTable;

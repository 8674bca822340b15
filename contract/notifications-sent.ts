import { z } from 'zod';
import type { CallTable } from './call';
import { notificationType } from './contacts';
import { calendarDate, exportedFile, instant, line, lines, paging, recordId, status } from './fields';
import { period } from './findings';
import { ofNotification } from './notifications';
import { namedEntity } from './notifications-recipients';
import { STANDINGS, type Standing } from './rules/go-live';
import { CATEGORIES, EMAIL_STATES, RESPONSES } from './rules/notifications';

const response = z.enum(RESPONSES);
const ofEmail = z.object({ email_id: recordId('notification_email') });

const delivery = z.object({
  email_id: z.string(),
  state: z.enum(EMAIL_STATES),
  detail: z.string().describe('The mail server’s reply, the reason for a failure, or how it was served.'),
  sent_at: instant.nullable().describe('Null until it is accepted or served.'),
});

export const emailRecord = delivery.extend({
  contact_id: z.string(),
  name: z.string(),
  email: z.string(),
  notification_type: notificationType,
  message_id: z.string().nullable(),
  next_attempt_at: instant.nullable(),
  bounced_at: instant.nullable(),
  response: response.nullable(),
  response_reason: z.string(),
  responded_at: instant.nullable(),
  reminders: z.array(delivery),
});
export type EmailRecord = z.infer<typeof emailRecord>;

export const sentGroup = namedEntity.extend({ entity_emails_list: z.array(emailRecord) });
export type SentGroup = z.infer<typeof sentGroup>;

const answerRecord = z.object({
  response,
  reason: z.string(),
  answered_at: instant,
  recorded_by: z.string().nullable().describe('Null for an answer given through the link.'),
});

const outcome = z.enum([...RESPONSES, 'waiting']);
export type AnswerOutcome = z.infer<typeof outcome>;

const terms = z.object({
  kind: z
    .enum(['notice', 'consent', 'unknown', 'exempt'])
    .describe('`exempt`: the sub-processor will get none of their data.'),
  notice: period.nullable(),
  objection: period.nullable(),
  receipt: period.nullable(),
});

const clearance = namedEntity.extend({
  terms,
  terms_set_by_hand: z.boolean(),
  terms_reason: z.string().describe('Given by whoever set them.'),
  standing: z.enum(Object.keys(STANDINGS) as [Standing, ...Standing[]]),
  status: z.enum(['cleared', 'waiting', 'blocking']),
  earliest: z.iso.date().nullable(),
  too_late: z.boolean().describe('Whether their periods end after the intended start.'),
  lacks_button: z.boolean().describe('Whether they must consent, and no email offers “I agree”.'),
});
export type EntityClearance = z.infer<typeof clearance>;

export const sentCalls = {
  '/api/notification/show_sent_emails': {
    summary: 'List what has been sent, by entity, with the answers',
    access: 'read_only',
    input: ofNotification.extend({ answer: outcome.optional(), ...paging }),
    output: z.object({
      sent_emails: z.array(sentGroup),
      total: z.int(),
      answers: z.record(outcome, z.int()).describe('Counts of entities.'),
    }),
  },
  '/api/entity/notification/get': {
    summary: 'List the notices sent to one entity, newest first',
    access: 'read_only',
    input: z.object({ entity_id: recordId('entity'), notification_id: recordId('notification').nullish() }),
    output: z.object({
      notifications: z.array(
        z.object({
          notification_id: z.string(),
          notification_name: z.string(),
          notification_category: z.enum(CATEGORIES),
          entity_emails_list: z.array(emailRecord),
        }),
      ),
    }),
  },
  '/api/notification/get_email': {
    summary: 'Read the exact text of a sent email, and every answer to it',
    access: 'read_only',
    input: ofEmail,
    output: emailRecord.extend({
      notification_subject: z.string(),
      notification_main_text: z.string(),
      buttons: z.array(z.string()),
      answers: z.array(answerRecord),
    }),
  },
  '/api/notification/resolve_email': {
    summary: 'Send an unknown or undelivered email again, say that an unknown one arrived, or record a bounce',
    access: 'user',
    input: ofEmail.extend({ function: z.enum(['resend', 'mark_accepted', 'mark_bounced']) }),
    output: status('updated'),
  },
  '/api/notification/send_reminders': {
    summary: 'Remind the entities that have not answered, each at most once a day',
    access: 'user',
    input: ofNotification,
    output: status('success').extend({ reminded: z.int() }),
  },
  '/api/notification/record_answer': {
    summary: 'Record an answer that came by other means',
    access: 'user',
    input: ofEmail.extend({
      response,
      answered_on: calendarDate,
      reason: lines().min(1, 'Say how the answer came, and what it said'),
    }),
    output: status('updated'),
  },
  '/api/notification/export_evidence': {
    summary: 'Export each email’s exact text, address, time and answers as a workbook',
    access: 'read_only',
    costly: true,
    input: ofNotification,
    output: exportedFile,
  },
  '/api/notification/get_go_live': {
    summary: 'Work out who is cleared, waiting or blocking for a new sub-processor, and its earliest lawful date',
    access: 'read_only',
    input: ofNotification,
    output: z.object({
      start_date: z.iso.date().nullable(),
      earliest_lawful_date: z.iso.date().nullable().describe('Null while it hangs on more than time.'),
      entities: z.array(clearance),
      left_out: z.array(namedEntity).describe('Customers who are not among the recipients.'),
    }),
  },
  '/api/notification/set_terms': {
    summary: 'State entities’ terms for this notice, in place of those read from their contracts',
    access: 'user',
    input: ofNotification.extend({
      entity_ids: z.array(recordId('entity')).min(1).max(10_000),
      terms: terms.nullable().describe('Null returns to the contract’s.'),
      reason: lines().min(1, 'Say where these terms stand'),
    }),
    output: status('updated'),
  },
  '/api/notification/get_question': {
    summary: 'Read what a button’s link asks. It records nothing',
    access: 'public',
    perMinute: 600,
    input: z.object({ token: line() }),
    output: z.object({
      company_name: z.string(),
      entity_name: z.string(),
      reply_address: z.string(),
      notification_subject: z.string(),
      notification_main_text: z.string(),
      buttons: z.array(z.object({ response, label: z.string() })),
      response: response.nullable(),
      responded_at: instant.nullable(),
    }),
  },
  '/api/notification/respond': {
    summary: 'Answer a notice. The token is the last path segment of a button’s link',
    access: 'public',
    perMinute: 600,
    input: z.object({ token: line(), response, reason: lines().default('') }),
    output: status('success'),
  },
} as const satisfies CallTable;

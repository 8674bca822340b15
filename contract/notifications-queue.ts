import { z } from 'zod';
import type { CallTable } from './call';
import { notificationType } from './contacts';
import { calendarDate, email, line, lines, orElse, paging, recordId, requiredLine, status } from './fields';
import { draftFields, ofNotification } from './notifications';
import { namedEntity } from './notifications-recipients';
import { emailRecord, sentGroup } from './notifications-sent';

const ofItem = ofNotification.extend({ entity_id: recordId('entity') });
const ofContact = ofItem.extend({ contact_id: recordId('contact') });

export const itemMessage = draftFields.pick({
  notification_subject: true,
  notification_main_text: true,
  include_address: true,
});
export const manualContact = z.object({ name: line(), email, notification_type: notificationType.default(1) });
export const serviceRecord = z.object({
  method: z.enum(['post', 'courier', 'portal', 'other']),
  served_on: calendarDate,
  served_to: requiredLine('Enter who it was addressed to'),
  note: lines(),
});

const queueItem = namedEntity.extend({
  ...itemMessage.shape,
  recipient_list: z.record(z.string(), emailRecord).describe('By contact id. Empty when the entity has no address.'),
  is_edited: z.boolean(),
  preview: z
    .object({ subject: z.string(), html: z.string(), unfilled: z.array(z.string()) })
    .describe('As the first recipient would get it today.'),
});
export type QueueItem = z.infer<typeof queueItem>;

export const queueCalls = {
  '/api/notification/que_create': {
    summary: 'Turn a draft into one message for each entity. It sends nothing',
    access: 'user',
    input: ofNotification,
    output: status('created').extend({ without_address: z.array(namedEntity) }),
  },
  '/api/notification/que_cancel': {
    summary: 'Turn a queue from which nothing has been sent back into its draft',
    access: 'user',
    input: ofNotification,
    output: status('updated'),
  },
  '/api/notification/que_add_entities': {
    summary: 'Queue a notice that has left the draft for further entities. It sends nothing',
    access: 'user',
    input: ofNotification.extend({ entity_ids: z.array(recordId('entity')).min(1).max(10_000) }),
    output: status('added'),
  },
  '/api/notification/que_get': {
    summary: 'List the entities still in the queue and, unless the function is `que`, those sent to',
    access: 'read_only',
    input: ofNotification.extend({ function: z.enum(['all', 'que']).default('all'), ...paging }),
    output: z.object({
      notification_que_list: z.array(queueItem),
      notification_sent_emails_list: z.array(sentGroup),
      total: z.int(),
      without_address: z.array(namedEntity),
      company_address: z.string(),
    }),
  },
  '/api/notification/que_edit_item': {
    summary: 'Change or send one entity’s message',
    access: 'user',
    input: z.discriminatedUnion('function', [
      ofContact.extend({ function: z.literal('delete_contact') }),
      ofItem.extend({ function: z.literal('delete_entity') }),
      ofContact.extend({
        function: z.literal('update_contact'),
        update_data: z.object({ name: line(), email, notification_type: notificationType }).partial(),
      }),
      ofContact.extend({
        function: z.literal('add_contact'),
        update_data: orElse(manualContact.pick({ notification_type: true }), { notification_type: 1 }),
      }),
      ofItem.extend({ function: z.literal('add_manual_contact'), ...manualContact.shape, name: line().default('') }),
      ofItem.extend({
        function: z.literal('update_message'),
        update_data: itemMessage.partial(),
        previous_data: itemMessage
          .partial()
          .optional()
          .describe('The values last seen. If one has changed since: 409.'),
      }),
      ofItem.extend({ function: z.literal('send_single') }),
    ]),
    output: z.object({ status: z.enum(['added', 'deleted', 'updated']) }),
  },
  '/api/notification/send_que_add': {
    summary: 'Send from the queue. The reply waits two seconds at most, and lists only what has been sent by then',
    access: 'user',
    input: z.discriminatedUnion('function', [
      ofNotification.extend({ function: z.literal('send_all') }),
      ofItem.extend({ function: z.literal('send_single') }),
      ofNotification.extend({ function: z.literal('send_outbox') }).describe('Delivers what went to the outbox.'),
      ofNotification.extend({ function: z.literal('stop') }).describe('Holds back what has yet to go.'),
    ]),
    output: z.object({ sent_emails: z.array(sentGroup), still_sending: z.int() }),
  },
  '/api/notification/record_service': {
    summary: 'Record that an entity was served by post, portal or other means. Its unsent emails leave the queue',
    access: 'user',
    input: ofItem.extend(serviceRecord.shape),
    output: status('added'),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { notificationType } from './contacts';
import { nothing, orElse, paging, recordId } from './fields';
import { ofNotification } from './notifications';
import { CONTACT_LIST_IDS } from './rules/contact-lists';
import { CONTRACT_LISTS, type ContractListId } from './rules/notifications';

const listId = z.enum([...(Object.keys(CONTRACT_LISTS) as ContractListId[]), ...CONTACT_LIST_IDS]);
export type RecipientListId = z.infer<typeof listId>;

export const namedEntity = z.object({ entity_id: z.string(), entity_name: z.string() });
export type NamedEntity = z.infer<typeof namedEntity>;

const recipient = namedEntity.extend({
  contact_id: z.string().nullable().describe('Null for an entity that a list brought in, with nobody to write to.'),
  name: z.string(),
  email: z.string(),
  notification_type: notificationType,
});
export type Recipient = z.infer<typeof recipient>;

const recipientList = z.object({
  contact_list_id: listId,
  name: z.string(),
  from_contracts: z.boolean(),
  entities: z.int(),
  without_address: z.int(),
});
export type RecipientList = z.infer<typeof recipientList>;

const ofEntity = ofNotification.extend({ entity_id: recordId('entity') });
const ofRecipient = ofEntity.extend({
  contact_id: recordId('contact').nullish().describe('Without it, every recipient at the entity.'),
});

export const recipientCalls = {
  '/api/contact_lists/get_lists': {
    summary: 'List the lists that can be added to a notification, across all active entities',
    access: 'read_only',
    input: nothing,
    output: z.object({ contact_lists: z.array(recipientList), no_entities_missing_role: z.int() }),
  },
  '/api/notification/recipients_get': {
    summary: 'List a draft’s recipients, and the entities among them that have no address',
    access: 'read_only',
    input: ofNotification.extend({ list_type: z.literal('everything').optional(), ...paging }),
    output: z.object({
      notification_recipient_list: z.array(recipient),
      total: z.int(),
      without_address: z.array(namedEntity),
    }),
  },
  '/api/notification/recipients_edit': {
    summary: 'Change a draft’s recipients. A list adds its members as they are now',
    access: 'user',
    input: z.discriminatedUnion('recipient_list_function', [
      ofEntity.extend({
        recipient_list_function: z.literal('add_contact'),
        contact_id: recordId('contact'),
        notification_type: orElse(notificationType, 1),
      }),
      ofNotification.extend({
        recipient_list_function: z.literal('add_list'),
        contact_list_to_add: listId,
        notification_type: notificationType.nullish().describe('The list’s own, if absent.'),
      }),
      ofRecipient.extend({
        recipient_list_function: z.literal('set_notification_type'),
        notification_type: notificationType,
      }),
      ofRecipient.extend({ recipient_list_function: z.literal('remove_contact') }),
      ofNotification.extend({ recipient_list_function: z.literal('clear_list') }),
    ]),
    output: z.object({ status: z.enum(['added', 'cleared', 'done']) }),
  },
} as const satisfies CallTable;

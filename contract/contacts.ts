import { z } from 'zod';
import type { CallTable } from './call';
import { ofEntity } from './entities';
import { instant, line, optionalEmail, recordId, status } from './fields';
import { note } from './notes';
import { CONTACT_LIST_IDS } from './rules/contact-lists';
import { NOTIFICATION_TYPES } from './rules/notification-types';

export const contactFields = z.object({ name: line(), email: optionalEmail, phone: line(50), job_title: line() });
export type ContactFields = z.infer<typeof contactFields>;

export const contact = contactFields.extend({ contact_id: z.string(), last_updated: instant });
export type Contact = z.infer<typeof contact>;

export const notificationType = z.literal(NOTIFICATION_TYPES);
export const contactListId = z.enum(CONTACT_LIST_IDS);

const contactList = z.object({
  contact_list_id: contactListId,
  contacts: z.array(z.string()),
  notification_type: notificationType,
  default_contact: z.string().nullable(),
});
export type ContactList = z.infer<typeof contactList>;

const one = ofEntity.extend({ contact_id: recordId('contact') });
const ofList = ofEntity.extend({ list_id: contactListId });

const listFunction = z.discriminatedUnion('list_function', [
  ofList.extend({ list_function: z.enum(['add', 'remove', 'set_default']), contact_id: recordId('contact') }),
  ofList.extend({
    list_function: z.literal('set_notification_type'),
    notification_type: notificationType,
    previous_data: notificationType.optional().describe('The type last seen. If it has changed since: 409.'),
  }),
]);
export type ListFunction = z.infer<typeof listFunction>;

export const contactCalls = {
  '/api/entity/contacts/get': {
    summary: 'List an entity’s contacts',
    access: 'read_only',
    input: ofEntity,
    output: z.object({ contacts: z.array(contact) }),
  },
  '/api/entity/contacts/get_all_info': {
    summary: 'Read an entity’s contacts, contact lists and notes',
    access: 'read_only',
    input: ofEntity,
    output: z.object({
      contacts: z.array(contact),
      contact_lists: z.array(contactList),
      notes: z.array(note),
      number_of_notes: z.int(),
      deleted_contacts: z.int().describe('Those whose details the history still holds.'),
    }),
  },
  '/api/entity/contacts/new': {
    summary: 'Add a contact, who needs a name or an email address',
    access: 'user',
    input: ofEntity.extend({
      ...contactFields.partial().shape,
      lists: z
        .array(contactListId)
        .max(CONTACT_LIST_IDS.length)
        .optional()
        .describe('If absent, an entity’s first contact becomes its point of contact.'),
    }),
    output: status('success').extend({ contact_id: z.string() }),
  },
  '/api/entity/contacts/edit': {
    summary: 'Change a contact',
    access: 'user',
    input: one.extend({
      ...contactFields.partial().shape,
      previous_data: contactFields
        .partial()
        .optional()
        .describe('The values last seen. If one has changed since: 409.'),
    }),
    output: status('updated'),
  },
  '/api/entity/contacts/delete': {
    summary: 'Delete a contact',
    access: 'user',
    input: one,
    output: status('deleted'),
  },
  '/api/entity/contacts/erase_deleted': {
    summary: 'Erase the details of an entity’s deleted contacts from its history',
    access: 'admin',
    input: ofEntity,
    output: status('deleted'),
  },
  '/api/entity/contacts/list_functions': {
    summary: 'Change who is on a contact list, its default contact or its notification type',
    access: 'user',
    input: listFunction,
    output: status('updated'),
  },
} as const satisfies CallTable;

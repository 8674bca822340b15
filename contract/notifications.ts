import { z } from 'zod';
import type { CallTable } from './call';
import { notificationType } from './contacts';
import {
  anyText,
  calendarDate,
  email,
  instant,
  line,
  lines,
  nothing,
  optionalEmail,
  recordId,
  requiredLine,
  status,
} from './fields';
import { oneLine } from './rules/merge-fields';
import { CATEGORIES, EMAIL_STATES, STAGES } from './rules/notifications';

export const ofNotification = z.object({ notification_id: recordId('notification') });

const MAX_BLANKS = 500;

const category = z.enum(CATEGORIES);

export const MAX_BLANK_LENGTH = 5000;
const blanks = z
  .record(z.string().regex(/^[\p{L}\p{N}_]{1,200}$/u), lines(MAX_BLANK_LENGTH))
  .refine((values) => Object.keys(values).length <= MAX_BLANKS, `Fill in ${MAX_BLANKS} blanks or fewer`)
  .meta({ maxProperties: MAX_BLANKS });
const lastSeen = z.union([anyText, z.int(), z.boolean(), z.null(), blanks]);

export const draftFields = z.object({
  notification_name: requiredLine('Enter a name'),
  notification_category: category,
  notification_template: line(64).describe('Choosing one replaces the subject, the text and the buttons.'),
  email_from: optionalEmail.describe('The Reply-To, and the sender too if the installation allows it.'),
  notification_subject: lines(300).overwrite(oneLine),
  notification_main_text: lines(100_000).describe('HTML or plain text, with {{merge_fields}}.'),
  include_address: z.boolean(),
  confirmation_button_text: line(60),
  button_type: notificationType.describe('For each recipient whose own type is 0.'),
  start_date: calendarDate.nullable().describe('When the change is meant to take effect.'),
  merge_values: blanks.describe('What goes into the text’s own {{blanks}}.'),
});
export type DraftFields = z.infer<typeof draftFields>;
export type DraftField = keyof DraftFields;

const summary = z.object({
  id: z.string(),
  date: instant.describe('Of the last change.'),
  notification_name: z.string(),
  notification_category: category,
  stage: z.enum(STAGES),
  progress: z.record(z.enum(EMAIL_STATES), z.int()).describe('How many emails are in each state, reminders apart.'),
  bounces: z.int().describe('How many of those that were sent came back.'),
  objections: z.int(),
});
export type NotificationSummary = z.infer<typeof summary>;

const notification = summary.extend({
  ...draftFields.shape,
  notification_id: z.string(),
  company_name: z.string(),
  company_address: z.string(),
  incident_id: z.string().optional().describe('Of the incident from which it was drafted.'),
});
export type Notification = z.infer<typeof notification>;

const template = draftFields
  .pick({ notification_category: true, notification_subject: true, notification_main_text: true, button_type: true })
  .extend({ template_id: z.string(), template_name: z.string(), is_own: z.boolean() });
export type Template = z.infer<typeof template>;

function edit<const Field extends DraftField>(
  field: Field,
): z.ZodObject<
  typeof ofNotification.shape & {
    field_to_update: z.ZodLiteral<Field>;
    update_info: (typeof draftFields.shape)[Field];
    previous_data: z.ZodOptional<typeof lastSeen>;
  }
> {
  return z.object({
    ...ofNotification.shape,
    field_to_update: z.literal(field),
    update_info: draftFields.shape[field],
    previous_data: lastSeen.optional().describe('The value last seen. If it has changed since: 409.'),
  });
}

export const notificationCalls = {
  '/api/notification/list_all': {
    summary: 'List notifications by stage, newest first',
    access: 'read_only',
    input: nothing,
    output: z.object({
      notifications: z.object({ drafts: z.array(summary), que: z.array(summary), sent: z.array(summary) }),
    }),
  },
  '/api/notification/setup_get_templates': {
    summary: 'List the built-in templates and the account’s own',
    access: 'read_only',
    input: nothing,
    output: z.object({
      template_directory: z.record(category, z.array(z.string())),
      notification_templates: z.record(z.string(), template),
    }),
  },
  '/api/notification/setup_save_template': {
    summary: 'Keep a notification’s subject, text and buttons as a template',
    access: 'user',
    input: ofNotification.extend({ template_name: requiredLine('Enter a name') }),
    output: status('created').extend({ template_id: z.string() }),
  },
  '/api/notification/setup_delete_template': {
    summary: 'Delete one of the account’s own templates',
    access: 'user',
    input: z.object({ template_id: recordId('notification_template') }),
    output: status('deleted'),
  },
  '/api/notification/setup_new': {
    summary: 'Start a draft, from the category’s first template unless one is named',
    access: 'user',
    input: draftFields
      .pick({ notification_name: true, notification_category: true, notification_template: true, merge_values: true })
      .partial({ notification_category: true, notification_template: true, merge_values: true })
      .extend({ entity_id: recordId('entity').optional().describe('A first recipient, which may be archived.') }),
    output: status('created').extend({ notification_id: z.string() }),
  },
  '/api/notification/setup_get_notification': {
    summary: 'Read a notification’s fields, stage and progress',
    access: 'read_only',
    input: ofNotification,
    output: notification,
  },
  '/api/notification/setup_edit_notification': {
    summary: 'Change one field of a draft. The name, the start date and the blanks can be changed later too',
    access: 'user',
    input: z.discriminatedUnion('field_to_update', [
      edit('notification_name'),
      edit('notification_category'),
      edit('notification_template'),
      edit('email_from'),
      edit('notification_subject'),
      edit('notification_main_text'),
      edit('include_address'),
      edit('confirmation_button_text'),
      edit('button_type'),
      edit('start_date'),
      edit('merge_values'),
    ]),
    output: status('updated').extend({ saved: z.unknown().describe('The value as it was stored.') }),
  },
  '/api/notification/send_test_email': {
    summary: 'Send the draft to one address, with a sample recipient. Any field given stands in for the saved one',
    access: 'user',
    perMinute: 60,
    input: ofNotification.extend({
      ...draftFields.partial().shape,
      fields: draftFields.partial().optional().describe('The same fields, gathered in one object.'),
      test_email: email.optional().describe('One’s own address, if absent.'),
    }),
    output: z.object({ status: z.enum(['sent', 'outbox']), to: z.string() }),
  },
  '/api/notification/setup_delete_notification': {
    summary: 'Delete a notification. What was sent stays on record with each entity, and its links keep working',
    access: 'user',
    input: ofNotification,
    output: status('deleted'),
  },
} as const satisfies CallTable;

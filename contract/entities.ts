import { z } from 'zod';
import type { CallTable } from './call';
import { dpaPages } from './document';
import { anyText, calendarDate, country, instant, line, lines, recordId, requiredLine, role, status } from './fields';
import { HISTORY_ACTIONS } from './rules/history-actions';

export const entityFields = z.object({
  entity_name: requiredLine('Enter a name'),
  entity_legal_name: line(),
  entity_address: lines(),
  entity_phone_number: line(50),
  entity_country: country.nullable(),
  entity_region: line(),
  user_role: role,
  is_sub_processor: z.boolean().describe('A vendor that handles our customers’ data.'),
  is_independent_controller: z.boolean().describe('Data is shared with it from controller to controller.'),
  effective_date: calendarDate.nullable(),
  active: z.boolean().describe('False once archived.'),
});
export type EntityFields = z.infer<typeof entityFields>;

const text = z.string();

/** Looser than the input, since a contract may state what nobody could type. */
export const entitySummary = entityFields.extend({
  entity_id: text,
  entity_name: text,
  entity_legal_name: text,
  entity_address: text,
  effective_date: z.iso.date().nullable(),
  date_added: instant,
  processing: z.boolean(),
});
export type EntitySummary = z.infer<typeof entitySummary>;

const dpa = dpaPages.extend({
  dpa_id: text,
  dpa_file_name: text,
  date_added: instant,
  processing: z.boolean(),
  failed: z.boolean().describe('Whether it has no findings, because its analysis failed.'),
  dpa_update_re_run: z.boolean(),
  specified_dpa_text: z.boolean().describe('Whether pasted text is analysed in place of the file.'),
  text_specified_dpa_text: text.nullable().describe('That text, once it has been read.'),
  country: text.nullable().describe('Of the governing law, as are region and other.'),
  region: text.nullable(),
  other: text.nullable(),
  governing_law_region: text.nullable().describe('The same as region.'),
  jurisdiction_country: text.nullable(),
  jurisdiction_region: text.nullable(),
  jurisdiction_other: text.nullable(),
});
export type Dpa = z.infer<typeof dpa>;

const entityInfo = entitySummary.extend({ active_dpa: text.nullable(), dpas: z.array(dpa) });
export type EntityInfo = z.infer<typeof entityInfo>;

export const historyEntry = z.object({
  at: instant,
  actor_name: text.nullable().describe('Null for what Proviso did by itself.'),
  subject: text,
  subject_name: text.nullable().describe('What the record was called at the time.'),
  action: z.enum(HISTORY_ACTIONS),
  field: text.nullable(),
  before: z.unknown(),
  after: z.unknown(),
  reason: text.nullable(),
});
export type HistoryEntry = z.infer<typeof historyEntry>;

export const ofEntity = z.object({ entity_id: recordId('entity') });

type Shape = typeof entityFields.shape;

function change<Field extends keyof Shape>(
  field: Field,
): z.ZodObject<
  typeof ofEntity.shape & {
    field_to_update: z.ZodLiteral<Field>;
    update_data: Shape[Field];
    previous_data: z.ZodOptional<Shape[Field]>;
  }
> {
  const value = entityFields.shape[field];
  return z.object({
    ...ofEntity.shape,
    field_to_update: z.literal(field),
    update_data: value,
    previous_data: z.optional(value).describe('The value last seen. If it has changed since: 409.'),
  });
}

export const entityCalls = {
  '/api/entity/new_entity': {
    summary: 'Add an entity that has no DPA yet',
    access: 'user',
    input: entityFields.partial().required({ entity_name: true }),
    output: status('success').extend({ entity_id: text }),
  },
  '/api/entity/get_entity_info': {
    summary: 'Read an entity and its DPAs. The id of one of its DPAs finds it too',
    access: 'read_only',
    input: ofEntity,
    output: entityInfo,
  },
  '/api/entity/update_entity_info': {
    summary: 'Change one field of an entity, or several together',
    access: 'user',
    input: z.discriminatedUnion('field_to_update', [
      change('entity_name'),
      change('entity_legal_name'),
      change('entity_address'),
      change('entity_phone_number'),
      change('entity_country'),
      change('entity_region'),
      change('user_role'),
      change('is_sub_processor'),
      change('is_independent_controller'),
      change('effective_date'),
      change('active'),
      ofEntity.extend({
        field_to_update: z.literal('several'),
        update_data: entityFields.partial(),
        previous_data: entitySummary
          .extend({ entity_id: anyText, entity_name: anyText, entity_legal_name: anyText, entity_address: anyText })
          .partial()
          .optional()
          .describe('The values last seen.'),
      }),
    ]),
    output: status('updated'),
  },
  '/api/entity/delete_entity': {
    summary: 'Delete an entity for good, with its DPAs, contacts, notes and attachments',
    access: 'admin',
    input: ofEntity,
    output: status('deleted'),
  },
  '/api/entity/get_history': {
    summary: 'Read who changed what in an entity, newest first',
    access: 'read_only',
    input: ofEntity,
    output: z.object({ history: z.array(historyEntry) }),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { contact } from './contacts';
import { ofEntity } from './entities';
import { exportedFile, instant, nothing, recordId, role, status } from './fields';
import { ropaFields, ropaRecord, ropaText } from './ropa';
import { SIDES } from './rules/ropa';
import { ROPA_TEXT_FIELDS } from './rules/ropa-fields';

const side = z.enum(SIDES);
const ofRecord = ofEntity.extend({
  side: side.optional().describe('Which of the two records of an entity whose role is Both. By default the first.'),
});

const draftState = z.object({
  status: z.enum(['processing', 'done', 'failed']),
  at: instant.describe('When it was asked for.'),
  notice: z.string().nullable().describe('Why it failed, or what to bear in mind about a language model.'),
});

const entityRecord = ropaRecord.extend({
  draft: draftState.nullable().describe('The last time that it was generated.'),
  text_id: z.string().nullable().describe('The text in which the sources stand, while their DPA still has it.'),
});
export type EntityRecord = z.infer<typeof entityRecord>;

const ropaFlag = z.object({
  flag: z.enum([
    'no_role',
    'no_record',
    'not_confirmed',
    'incomplete',
    'no_transfer_tool',
    'outdated',
    'review_due',
    'set_aside',
  ]),
  side: side.nullable(),
  severity: z.enum(['low', 'medium', 'high']),
  text: z.string(),
});
export type RopaFlag = z.infer<typeof ropaFlag>;

const entityRopa = ropaFields.omit({ last_updated: true }).extend({
  entity_id: z.string(),
  user_role: role,
  ropa_ai_processing: z.boolean(),
  flags: z.array(ropaFlag),
  dpo_list: z.array(contact),
  eu_rep_list: z.array(contact),
  records: z
    .array(entityRecord)
    .describe('One for each side that has been started. The fields above are those of `side`.'),
});
export type EntityRopa = z.infer<typeof entityRopa>;

function change<Field extends z.ZodType, Value extends z.ZodType>(
  field: Field,
  value: Value,
): z.ZodObject<
  typeof ofRecord.shape & { field_to_update: Field; update_data: Value; previous_data: z.ZodOptional<Value> }
> {
  const previous_data = z.optional(value).describe('The value last seen. If a person has changed it since: 409.');
  return z.object({ ...ofRecord.shape, field_to_update: field, update_data: value, previous_data });
}

const ropaChange = z.discriminatedUnion('field_to_update', [
  change(z.enum(ROPA_TEXT_FIELDS), ropaText),
  change(z.literal('review_date'), ropaFields.shape.review_date),
  change(z.literal('user_role'), role),
  change(z.enum(['dpo_list', 'eu_rep_list']), z.array(recordId('contact')).max(100)),
]);
export type RopaChange = z.infer<typeof ropaChange>;

export const entityRopaCalls = {
  '/api/entity/ropa/get_entity_ropa': {
    summary: 'Read an entity’s records of processing, with their sources and flags',
    access: 'read_only',
    input: ofRecord,
    output: entityRopa,
  },
  '/api/entity/ropa/get_entity_ropa_file': {
    summary: 'Export an entity’s records as a workbook, with their comments',
    access: 'read_only',
    costly: true,
    input: ofEntity,
    output: exportedFile,
  },
  '/api/entity/ropa/create_entity_ropa': {
    summary: 'Start an entity’s record, to be filled in by a person',
    access: 'user',
    input: ofRecord,
    output: status('success').extend({ ropa_id: z.string() }),
  },
  '/api/entity/ropa/create_entity_ropa_with_gen_ai': {
    summary: 'Draft a record from the active DPA in the background; without `side`, each that the DPA may describe',
    access: 'user',
    input: ofRecord,
    output: status('success').extend({ ropa_ai_processing: z.literal(true) }),
  },
  '/api/entity/ropa/create_missing_entity_ropas': {
    summary:
      'Draft, in the background, the record of each active entity that has a role and an analysed DPA but no record',
    access: 'user',
    costly: true,
    input: nothing,
    output: status('success').extend({ entities: z.int() }),
  },
  '/api/entity/ropa/update_entity_ropa': {
    summary: 'Change one field of an entity’s record, its role, or who is on its DPO or EU representative list',
    access: 'user',
    input: ropaChange,
    output: status('updated'),
  },
  '/api/entity/ropa/confirm_entity_ropa': {
    summary: 'Vouch for an entity’s record',
    access: 'user',
    input: ofRecord.extend({
      previous_data: ropaFields
        .partial()
        .optional()
        .describe('The values that were read. If one has changed since: 409.'),
    }),
    output: status('updated'),
  },
  '/api/entity/ropa/delete_entity_ropa': {
    summary: 'Remove an entity’s record',
    access: 'user',
    input: ofRecord,
    output: status('deleted'),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { contactFields, contactListId } from './contacts';
import { entityFields } from './entities';
import { calendarDate, country, line, status } from './fields';
import { COLUMN_TARGETS, DATE_ORDERS, LIKENESSES, RELATIONSHIPS } from './rules/import-choices';

export function keyOf<Key extends string>(labels: Record<Key, string>): z.ZodEnum<{ [Name in Key]: Name }> {
  return z.enum(Object.keys(labels) as Key[]);
}

const columnTarget = keyOf(COLUMN_TARGETS);
const relationship = keyOf(RELATIONSHIPS);

/** A form's fields are text, so a table of choices is written as `key=value,key=value`. */
export function pairs<Value extends string>(
  value: z.ZodType<Value>,
  example: string,
): z.ZodType<[string, Value][], string> {
  return line(10_000)
    .meta({ examples: [example] })
    .transform((text): unknown => text.match(/[^,]+/g)?.map((pair) => pair.split('=').map((part) => part.trim())) ?? [])
    .pipe(z.array(z.tuple([z.string(), value], `Write pairs such as ${example}`)));
}

export const formFlag = line(10).pipe(z.stringbool());

/** Each replaces what Proviso would propose, or answers one of its questions. */
export const importChoices = z.object({
  sheet: line().optional().describe('Its name, or its place from 1.'),
  header_row: z.coerce.number<string>().int().min(0).optional().describe('From 1; 0 when there is none.'),
  columns: pairs(columnTarget, 'A=entity_name').optional().describe('What columns become, by letter or heading.'),
  date_order: keyOf(DATE_ORDERS).optional(),
  role_words: pairs(relationship, 'processor=vendor').optional().describe('What the role column’s words mean.'),
  role: relationship.optional().describe('For entities that have no role, in the file or in Proviso.'),
  like_rows: pairs(keyOf(LIKENESSES), '5=same')
    .optional()
    .describe('Whether a row is the entity whose name begins with its own.'),
  skip_errors: formFlag.optional().describe('Import the other rows when some have errors.'),
});
export type ImportChoices = z.output<typeof importChoices>;

const importedContact = contactFields.extend({ contact_lists: z.array(contactListId) });
export type ImportedContact = z.infer<typeof importedContact>;

/** A field that the file leaves blank is absent. */
const importedFields = entityFields
  .extend({ entity_country: country, effective_date: calendarDate })
  .partial()
  .required({ entity_name: true });
export type ImportedFields = z.infer<typeof importedFields>;

const importedEntity = importedFields.extend({ contacts: z.array(importedContact), note: z.string().optional() });

const problem = z.object({ row: z.int(), message: z.string() });
export type RowProblem = z.infer<typeof problem>;

const asked = z.object({ text: z.string(), answered: z.boolean() });
const question = z.discriminatedUnion('choice', [
  asked.extend({ choice: z.literal('date_order') }),
  asked.extend({ choice: z.literal('role_words'), word: z.string() }),
  asked.extend({ choice: z.literal('like_rows'), row: z.int() }),
]);
export type ImportQuestion = z.infer<typeof question>;

const counts = z.object({ created: z.int(), updated: z.int(), unchanged: z.int() });
export type ImportCounts = z.infer<typeof counts>;

const previewRow = importedEntity.extend({
  row: z.int(),
  outcome: counts.keyof(),
  replaces: z.array(z.object({ field: importedFields.keyof(), value: z.union([z.string(), z.boolean()]) })),
});
export type PreviewRow = z.infer<typeof previewRow>;

export const importPreview = z.object({
  sheets: z.array(z.object({ name: z.string(), hidden: z.boolean() })),
  sheet: z.string(),
  header_row: z.int(),
  first_rows: z.array(z.object({ row: z.int(), text: z.string() })).describe('To choose the header from.'),
  columns: z.array(z.object({ letter: z.string(), heading: z.string(), sample: z.string(), target: columnTarget })),
  role: relationship.describe('The one chosen, or implied by a heading such as "Vendor".'),
  questions: z.array(question),
  rows: z.array(previewRow),
  counts,
  errors: z.array(problem).describe('Rows that cannot be imported.'),
  warnings: z.array(problem.partial({ row: true })),
});
export type ImportPreview = z.infer<typeof importPreview>;

/** What the previews of entities and of registers have in common. */
export interface ImportOutcome extends Pick<ImportPreview, 'questions' | 'counts' | 'warnings'> {
  rows: unknown[];
  errors: ImportPreview['warnings'];
}

export const importCalls = {
  '/api/import/entities/preview': {
    summary: 'Show what importing a spreadsheet of entities would do',
    access: 'user',
    file: 'file',
    costly: true,
    input: importChoices,
    output: importPreview,
  },
  '/api/import/entities/commit': {
    summary: 'Import a spreadsheet of entities, whole or not at all',
    access: 'user',
    file: 'file',
    costly: true,
    input: importChoices,
    output: status('success').extend({ counts }),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import { COUNTRY_CODES } from './rules/countries';
import {
  DEFAULT_RECORDS_PER_PAGE,
  MAX_PAGE,
  MAX_RECORDS_PER_PAGE,
  MAX_TEXT_CHARACTERS,
  MIN_PASSWORD_LENGTH,
} from './rules/limits';
import { ROLES } from './rules/roles';

export type RecordKind =
  | 'upload'
  | 'notification'
  | 'notification_template'
  | 'notification_email'
  | 'outbox_mail'
  | 'entity'
  | 'dpa'
  | 'file'
  | 'analysis'
  | 'incident'
  | 'contact'
  | 'note'
  | 'user'
  | 'session'
  | 'conversation'
  | 'comment'
  | 'api_token'
  | 'failed_job'
  | 'attachment'
  | 'attachment_file'
  | 'company_file'
  | 'resource'
  | 'ropa'
  | 'ropa_snapshot'
  | 'transfer'
  | 'flag'
  | 'assessment';

/** The id of one of the account's records. The isolation sweep finds ids by this mark, and refuses unmarked ones. */
export function recordId(kind: RecordKind): z.ZodString {
  return z
    .string()
    .regex(/^[\w-]{1,64}$/, 'This is not an id')
    .meta({ 'x-record': kind });
}

function boundedText(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .overwrite((text) => text.toWellFormed())
    .max(max, `Use ${max.toLocaleString('en')} characters or fewer`);
}

export function line(max = 200): z.ZodString {
  return boundedText(max).refine((value) => !/\p{Cc}/u.test(value), 'Use one line of plain text');
}

export function requiredLine(whenEmpty: string): z.ZodString {
  return line().min(1, whenEmpty);
}

/** PostgreSQL cannot store a NUL in text. */
export function lines(max = 2000): z.ZodString {
  return boundedText(max).refine((value) => !value.includes('\0'), 'Use plain text');
}

/** Text that is only compared or searched for, or that Proviso itself gave, and so is taken as it comes. */
export const anyText = z.string().max(MAX_TEXT_CHARACTERS);

export const email = z
  .string()
  .trim()
  .max(254, 'Use 254 characters or fewer')
  .regex(z.regexes.unicodeEmail, 'Enter an email address like name@example.com')
  .refine((value) => !/\p{Cc}/u.test(value), 'Use one line of plain text')
  .meta({ examples: ['name@example.com'] });

export const optionalEmail = z.union([z.literal(''), email], 'Enter an email address like name@example.com');

export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Use a password of at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(256, 'Use a password of 256 characters or fewer');

export const role = z.enum(ROLES).describe('The account’s own role towards the entity; empty when not set.');
export const country = z.enum(COUNTRY_CODES, 'Use a three-letter country code such as DEU, or EU');
export const calendarDate = z.iso
  .date('Enter a real date as YYYY-MM-DD')
  .refine((date) => date >= '1900', 'Enter the year in full, from 1900 on');
export const instant = z.iso.datetime().max(40);
/** A program that sends every field of a call sends null for one that it has no value for. */
export function orElse<Schema extends z.ZodType>(
  schema: Schema,
  fallback: z.output<Schema>,
): z.ZodPipe<z.ZodOptional<z.ZodNullable<Schema>>, z.ZodTransform<z.output<Schema>>> {
  return schema.nullish().transform((value) => value ?? fallback);
}

export const nothing = z.object({});
export const paging = {
  page: z.int().min(1).max(MAX_PAGE).optional().describe('From 1. Without it, all are given.'),
  recordsPerPage: z.int().min(1).max(MAX_RECORDS_PER_PAGE).default(DEFAULT_RECORDS_PER_PAGE),
};

export function status<const Word extends string>(word: Word): z.ZodObject<{ status: z.ZodLiteral<Word> }> {
  return z.object({ status: z.literal(word) });
}

export const exportedFile = z.object({ file_name: z.string(), content_type: z.string(), content_base64: z.string() });
export type ExportedFile = z.infer<typeof exportedFile>;

export const errorReply = z.object({
  status: z.literal('error'),
  error: z.string().describe('A sentence for the user.'),
  code: z.string().optional(),
  field: z.string().optional().describe('The input field at fault.'),
});
export type ErrorReply = z.infer<typeof errorReply>;

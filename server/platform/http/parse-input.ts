import type { z } from 'zod';
import { Refusal } from '../errors';

const oneOf = (values: unknown[]): string => `Use one of ${values.map((value) => JSON.stringify(value)).join(', ')}`;

/** For faults that the contract gives no message of its own. */
function inPlainWords(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'A value is required';
  if (issue.code === 'invalid_type') return `Use a value of the type ${issue.expected}`;
  if (issue.code === 'invalid_value') return oneOf(issue.values);
  if (issue.code === 'invalid_union' && Array.isArray(issue.options))
    return oneOf(issue.options.filter((option) => option !== undefined));
  if (issue.code === 'too_small') return `The least allowed is ${issue.minimum}`;
  return issue.code === 'too_big' ? `The most allowed is ${issue.maximum}` : 'This value is not allowed';
}

/** A form gives every value as text: a number as its digits, and no date as nothing. */
function meantBy(text: string, issue: z.core.$ZodIssue): number | null | string {
  const wantsNumber =
    (issue.code === 'invalid_type' && issue.expected === 'number') ||
    (issue.code === 'invalid_value' && typeof issue.values[0] === 'number');
  if (wantsNumber && /^\d{1,15}$/.test(text)) return Number(text);
  return issue.code === 'invalid_format' && issue.format === 'date' && text === '' ? null : text;
}

/** An issue's path may lead into what a text was turned into, such as a list of pairs, which was never sent. */
const holderOf = (value: unknown): Record<PropertyKey, unknown> | undefined =>
  typeof value === 'object' && value !== null ? (value as Record<PropertyKey, unknown>) : undefined;

/** Replaces a refused text by what a form would have meant by it, and says whether there was such a thing. */
function reread(value: unknown, issue: z.core.$ZodIssue): boolean {
  let holder = holderOf(value);
  for (const key of issue.path.slice(0, -1)) holder = holderOf(holder?.[key]);
  const key = issue.path.at(-1) ?? '';
  const text = holder?.[key];
  if (!holder || typeof text !== 'string') return false;
  holder[key] = meantBy(text, issue);
  return holder[key] !== text;
}

/** Refuses with the first fault, and names its field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: inPlainWords });
  if (result.success) return result.data;
  const mended = result.error.issues.filter((issue) => reread(value, issue));
  const second = mended.length > 0 ? schema.safeParse(value, { error: inPlainWords }) : result;
  if (second.success) return second.data;
  const [left] = second.error.issues;
  // Where a date must be given, the text that was sent is at fault and not the null that it became.
  const issue = mended.find(({ code, path }) => code === 'invalid_format' && path.join() === left?.path.join()) ?? left;
  const field = issue?.path.join('.') || undefined;
  throw new Refusal(400, `${issue?.message} (${field ?? 'request body'}).`, { code: 'invalid_input', field });
}

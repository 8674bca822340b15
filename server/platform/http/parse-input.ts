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

/** Refuses with the first fault, and names its field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: inPlainWords });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.') || undefined;
  throw new Refusal(400, `${issue?.message} (${field ?? 'request body'}).`, { code: 'invalid_input', field });
}

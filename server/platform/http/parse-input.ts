import type { z } from 'zod';
import { Refusal } from '../errors';

/** Refuses with the first fault, and names its field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'A value is required' : undefined),
  });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.') || undefined;
  throw new Refusal(400, `${issue?.message} (${field ?? 'request body'}).`, { code: 'invalid_input', field });
}

import { z } from 'zod';
import type { CallTable } from './call';
import { instant, nothing, recordId, requiredLine, status } from './fields';

const apiToken = z.object({
  token_id: z.string(),
  name: z.string(),
  last_characters: z.string(),
  user_id: z.string(),
  user_display_name: z.string(),
  created_at: instant,
  expires_at: instant.nullable(),
  last_used_at: instant.nullable().describe('To the minute.'),
});
export type ApiToken = z.infer<typeof apiToken>;

export const newApiToken = z.object({
  name: requiredLine('Enter a name that says what will use the token'),
  expires_in_days: z.int().min(1).max(3650).nullable().default(90).describe('Null for a token that never expires.'),
});
export type NewApiToken = z.infer<typeof newApiToken>;

export const apiTokenCalls = {
  '/api/api_tokens/get_all': {
    summary: 'List one’s own API tokens. An administrator gets everyone’s',
    access: 'read_only',
    input: nothing,
    output: z.object({ api_tokens: z.array(apiToken) }),
  },
  '/api/api_tokens/new': {
    summary: 'Make an API token that acts with one’s own rights. Only this reply holds it',
    access: 'read_only',
    input: newApiToken,
    output: z.object({ token_id: z.string(), token: z.string() }),
  },
  '/api/api_tokens/revoke': {
    summary: 'Revoke one’s own API token. An administrator may revoke anyone’s',
    access: 'read_only',
    input: z.object({ token_id: recordId('api_token') }),
    output: status('deleted'),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { Call } from '#contract/call';
import { errorReply } from '#contract/fields';
import { needsSession } from '#contract/rules/api-token-limits';
import { version } from '../../../package.json';

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

function requestBody({ input, file }: Call): object {
  const schema = schemaOf(input, 'input');
  if (!file) return { content: { 'application/json': { schema } } };
  const properties = { ...schema.properties, [file]: { type: 'string', format: 'binary' } };
  const required = [...(schema.required ?? []), file];
  return { required: true, content: { 'multipart/form-data': { schema: { ...schema, properties, required } } } };
}

function operation(path: string, call: Call): object {
  const failure = (description: string): object => ({
    description,
    content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
  });
  const isPublic = call.access === 'public';
  return {
    operationId: path.slice(1).replaceAll('/', '_'),
    summary: call.summary,
    'x-access': call.access,
    ...(!isPublic && needsSession(path) && { 'x-session-only': true }),
    security: isPublic ? [] : [{ bearer: [] }],
    ...(call.method !== 'GET' && { requestBody: requestBody(call) }),
    responses: {
      200: { description: 'Done', content: { 'application/json': { schema: schemaOf(call.output, 'output') } } },
      400: failure('The input is not valid'),
      ...(!isPublic && {
        401: failure('No valid token'),
        403: failure(`The user’s type is below ${call.access}`),
        404: failure('No such record in this account'),
      }),
    },
  };
}

/** OpenAPI 3.1 speaks the JSON Schema that zod writes, so the contract needs no translation. */
export function openApiDocument(calls: Record<string, Call>): object {
  return {
    openapi: '3.1.0',
    info: { title: 'Proviso', version },
    paths: Object.fromEntries(
      Object.entries(calls).map(([path, call]) => [
        path,
        { [call.method === 'GET' ? 'get' : 'post']: operation(path, call) },
      ]),
    ),
    components: {
      schemas: { Error: schemaOf(errorReply, 'output') },
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'An access token or an API token. `access_token` in the body works too.',
        },
      },
    },
  };
}

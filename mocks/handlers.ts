import { http, HttpResponse, type HttpHandler } from 'msw';
import type { Call } from '#contract/call';
import { calls, type CallPath, type Input, type Output } from '#contract/calls';
import type { ErrorReply } from '#contract/fields';

type Reply<Path extends CallPath> = Output<Path> | Response;
type Resolver<Path extends CallPath> = (
  input: Input<Path> & { access_token?: string },
  request: Request,
) => Reply<Path> | Promise<Reply<Path>>;

/** Stands in for one call, and holds both what the app sends and what the test answers to the contract. */
export function mock<Path extends CallPath>(path: Path, resolve: Resolver<Path>): HttpHandler {
  const call: Call = calls[path];
  return http[call.method === 'GET' ? 'get' : 'post'](`*${path}`, async ({ request }) => {
    const input: unknown = call.method === 'GET' ? {} : await request.json();
    call.input.parse(input);
    const reply = await resolve(input as Parameters<typeof resolve>[0], request);
    return reply instanceof Response ? reply : HttpResponse.json(call.output.parse(reply) as object);
  });
}

export function refusal(status: number, error: string, code?: string, field?: string): Response {
  return HttpResponse.json({ status: 'error', error, code, field } satisfies ErrorReply, { status });
}

export function noAnswer(): Response {
  return HttpResponse.error();
}

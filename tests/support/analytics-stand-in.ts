import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

/** PostHog's client sends JSON as it is, in gzip, or in base64 within a form. */
function decode(body: Buffer) {
  if (body[0] === 0x1f) return gunzipSync(body).toString();
  const data = body.toString().startsWith('data=') && new URLSearchParams(body.toString()).get('data');
  return (data ? Buffer.from(data, 'base64') : body).toString();
}

/** Stands on loopback where PostHog would, and keeps all that it is sent. */
export async function startAnalyticsStandIn() {
  const [requests, events] = [[], []];
  async function receive(request, response) {
    const body = decode(await buffer(request));
    requests.push({ url: request.url, headers: request.headers, body });
    const sent = body ? JSON.parse(body) : [];
    events.push(...[sent.batch ?? sent].flat());
    response.writeHead(200, {
      'access-control-allow-origin': request.headers.origin ?? '*',
      'access-control-allow-credentials': 'true',
      'access-control-allow-headers': 'content-type',
    });
    response.end('{"status": 1}');
  }
  const server = createServer((request, response) => void receive(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** The properties of each event of one name. */
    named: (name) => events.filter(({ event }) => event === name).map(({ properties }) => properties),
    names: () => [...new Set(events.map(({ event }) => event))].toSorted((a, b) => a.localeCompare(b)),
    stop: () => server.close().closeAllConnections(),
  };
}

import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../support/server';

let server;

beforeAll(async () => {
  server = await startServer({ TERMS_URL: 'https://example.com/terms?a="b"' });
});
afterAll(() => server.stop());

test.each(['/api/knock', '/auth/knock'])('%s answers', async (path) => {
  expect(await (await fetch(server.url + path)).json()).toEqual({ status: 'ok' });
});

test('any path gets the page, under a strict policy with a fresh nonce', async () => {
  const responses = await Promise.all(['/', '/entity/1/dpa?page=2'].map((path) => fetch(server.url + path)));
  const nonces = [];
  for (const response of responses) {
    const policy = response.headers.get('content-security-policy');
    const nonce = /style-src 'self' 'nonce-([^']+)'/.exec(policy)[1];
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|https?:|\*/);
    expect(await response.text()).toContain(`nonce="${nonce}"`);
    nonces.push(nonce);
  }
  expect(new Set(nonces).size).toBe(2);
});

test('the page carries the installation’s settings', async () => {
  const written = /name="installation" content="([^"]+)"/.exec(await (await fetch(server.url)).text())[1];
  expect(JSON.parse(decodeURIComponent(written))).toEqual({
    apiBase: '/api',
    authBase: '/auth',
    hasMailServer: false,
    signInProviders: [],
    termsUrl: 'https://example.com/terms?a="b"',
  });
});

test.each([
  ['/api/nothing', 404],
  ['/assets/gone.js', 404],
  ['/%zz', 400],
])('%s gets an error, not the page', async (path, status) => {
  const response = await fetch(server.url + path);
  expect([response.status, (await response.json()).status]).toEqual([status, 'error']);
});

test('logs are lines of JSON', () => {
  const lines = server
    .output()
    .stderr.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'request', statusCode: 404, reqId: expect.any(String) }));
});

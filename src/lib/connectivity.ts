import type { Reachability } from '#machines/session/setup';
import { installation, urlOf } from './installation';

const IP_LOOKUP_TIMEOUT_MS = 3000;

export const KNOCK_URLS = ['/api/knock', '/auth/knock'].map(urlOf);

/** A browser hides why a request failed. If one that needs no CORS gets through, the first was blocked. */
async function knockAt(url: string, signal: AbortSignal): Promise<Reachability> {
  const attempt = (mode: RequestMode): Promise<Response | null> =>
    fetch(url, { mode, signal, cache: 'no-store' }).catch(() => null);
  const response = await attempt('cors');
  // An unread body would keep the request open.
  await response?.text().catch(() => null);
  if (response?.ok) return 'online';
  if (response) return response.status >= 500 ? 'unreachable' : 'blocked';
  return (await attempt('no-cors')) ? 'blocked' : 'unreachable';
}

export async function knock(signal: AbortSignal): Promise<Reachability> {
  const results = await Promise.all(KNOCK_URLS.map((url) => knockAt(url, signal)));
  return results.find((result) => result !== 'online') ?? 'online';
}

/** Only where the installation names a lookup service. Its failure never holds up a login. */
export async function publicIp(): Promise<string | undefined> {
  if (!installation.ipLookupUrl) return undefined;
  try {
    const response = await fetch(installation.ipLookupUrl, { signal: AbortSignal.timeout(IP_LOOKUP_TIMEOUT_MS) });
    return ((await response.json()) as { ip?: string }).ip;
  } catch {
    return undefined;
  }
}

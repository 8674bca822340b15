import type { PostHog } from 'posthog-js/dist/module.slim.no-external';
import type { Installation } from '#contract/installation';
import type { SessionNews } from '#machines/session/setup';
import type { ErrorFacts } from './classify';

type News<Type> = Omit<Extract<SessionNews, { type: Type }>, 'type'>;

/** Every event, with all that it may say. Nothing here can hold what a person wrote. */
interface Events {
  $pageview: object;
  $pageleave: { duration_seconds: number };
  login: News<'loggedIn'>;
  logout: News<'loggedOut'>;
  session_ended: { duration_seconds: number };
  error: ErrorFacts;
}

let client: PostHog | undefined;
/** What waits for the library to load. Unset, and nothing is kept, unless the installation has a key. */
let waiting: ((posthog: PostHog) => void)[] | undefined;
let route = '';

/** At once if it can: as a page goes, the library sends what it has been given by then, and no more. */
function withClient(act: (posthog: PostHog) => void): void {
  if (client) act(client);
  else waiting?.push(act);
}

export async function connect(settings: NonNullable<Installation['analytics']>): Promise<void> {
  waiting = [];
  // A blocker may refuse the library, which is no fault of the app's.
  client = (await import('./posthog').catch(() => undefined))?.startPostHog(settings);
  const acts = waiting;
  waiting = undefined;
  for (const act of acts) withClient(act);
}

/** Such as `/entity/:id/dpa`. It stands for the address in every later event. */
export function setRoute(pattern: string): void {
  route = pattern;
}

export function track<Name extends keyof Events>(name: Name, facts: Events[Name]): void {
  const properties = { ...facts, $pathname: route, $current_url: window.location.origin + route };
  withClient((posthog) => posthog.capture(name, properties));
}

/** By the user's random id alone. Null forgets the last one. */
export function identify(userId: string | null): void {
  withClient((posthog) => (userId ? posthog.identify(userId) : posthog.reset()));
}
